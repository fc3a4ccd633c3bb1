#!/usr/bin/env bats
# Compilation databases as inputs. databases-compilers.bats has the choice of compiler, and
# databases-builds.bats compares with real builds.
# shellcheck disable=SC2154 # lists sets $warnings
load common
load doxygen
load databases

@test "each entry has its own flags, in both forms, and no program it names is run" {
    source_file src/a.c '#include <config.h>' '#ifdef FORCED' '#include "extra.h"' '#endif'
    source_file src/b.c '#include HEADER'
    source_file 'one two/config.h' ''
    source_file three/config.h ''
    source_file src/extra.h ''
    source_file forced.h '#define FORCED'
    source_file build/flags.rsp '-I../three' "'-DHEADER=<config.h>'"
    source_file build/gcc '#!/bin/sh' "touch $PWD/ran"
    chmod +x build/gcc
    mkdir bin
    cp build/gcc bin/my-own-gcc
    cp build/gcc avr-none-gcc
    cat >build/compile_commands.json <<END
[{"directory": "$PWD/build", "file": "../src/a.c",
  "command": "./gcc -I\"../one two\" -include ../forced.h -B. -wrapper ./gcc -fplugin=./gcc -c ../src/a.c"},
 {"directory": "$PWD/build", "file": "$PWD/src/b.c", "arguments": ["$PWD/build/gcc", "@flags.rsp", "../src/b.c"]},
 {"directory": "$PWD", "file": "forced.h", "arguments": ["my-own-gcc", "forced.h"]},
 {"directory": "$PWD", "file": "forced.h", "arguments": ["avr-none-gcc", "forced.h"]}]
END
    PATH=.:$PWD/bin:$PATH lists \
        'src/a.c>forced.h src/a.c>one two/config.h src/a.c>src/extra.h src/b.c>three/config.h' \
        build/compile_commands.json
    [ ! -e ran ]
}

@test "folders in variables that the command sets are searched after those of its options" {
    source_file a.c '#include <x.h>' '#include <y.h>' '#include <z.h>' '#ifdef FROM_C' '#include "c.h"' '#endif'
    source_file c/z.h '#define FROM_C'
    mkdir first second cxx
    touch c.h first/x.h second/{x,y}.h cxx/z.h
    entry a.c 'env CPATH=absent:second CPLUS_INCLUDE_PATH=cxx C_INCLUDE_PATH=c gcc -Ifirst -c a.c' | database compile_commands.json
    lists 'a.c>first/x.h a.c>second/y.h a.c><z.h> a.c>c.h' compile_commands.json
}

@test "a bad database or compiler is named with its cause" {
    touch a.c
    refused() {
        echo "$1" >compile_commands.json
        run -1 inclmap list compile_commands.json
        [[ $output == "inclmap: "*"$2"* ]]
    }
    refused $'[\n{"file": }]' 'compile_commands.json:2: '
    refused '{}' 'compile_commands.json: not a compilation database'
    refused '[{"file": "a.c"}]' 'compile_commands.json: entry 1: it has no "directory"'
    refused '[{"directory": ".", "file": "a.c"}]' 'entry 1: it has no "command"'
    refused "[$(entry a.c 'cc "a.c')]" 'entry 1: a quote is not closed'
    refused "[$(entry a.c 'cc @gone a.c')]" 'gone: no such response file'
    refused "[$(entry b.c 'cc b.c' /absent)]" 'none of its files exists, such as b.c; if it was written'
    echo @loop >loop
    refused "[$(entry a.c 'cc @loop a.c')]" 'loop: more response files in one command than the limit'
    refused '[]' 'compile_commands.json: no files in it'
    seq -f '-include %g.h' 1001 >many
    refused "[$(entry a.c 'cc @many a.c')]" 'a.c: more forced includes in one command than the limit of 1000'
    seq -f -m%g 201 >many
    refused "[$(entry a.c 'cc @many a.c')]" 'in one command than the limit of 200'
    run -1 inclmap list a.c --compiler no-such-cc
    [[ $output == "inclmap: compiler no-such-cc: "* ]]
    run -2 inclmap list a.c --path-map old=.
    [[ $output == *"--path-map must be OLD=NEW with an absolute OLD"* ]]
    run -2 inclmap list a.c --path-map /old=gone
    [[ $output == *"--path-map must lead to a folder"* ]]
}

# agrees COMPILER FLAGS...: with each of FLAGS, we read the same project headers as it does.
agrees() {
    local flags theirs
    for flags in "${@:2}"; do
        # shellcheck disable=SC2086 # flags are words
        theirs=$($1 $flags -w -M m.c | tr -s '\\ ' '\n' | grep '\.h$' | xargs realpath --relative-base=. |
            grep -v '^/' | sort -u)
        entry m.c "$1 $flags -c m.c" | database
        inclmap list compile_commands.json | cut -f3 | grep -x '.*\.h' | sort -u | diff <(echo "$theirs") - ||
            { echo "with $1 $flags" && return 1; }
    done
}

search_project() {
    source_file m.c '#if __has_include(<v.h>)' '#include <v.h>' '#endif' '#include "q.h"' \
        '#if V == 1' '#include "one.h"' '#elif V == 2' '#include "two.h"' '#endif'
    source_file a/v.h '#define V 1'
    source_file b/v.h '#define V 2'
    source_file root/c/v.h '#define V 2'
    source_file cfg.h '#undef V' '#define V 1'
    touch q.h one.h two.h
}

@test "GCC's options for searches and macros count in each spelling" {
    search_project
    agrees gcc '-I a -Ib' '--include-directory=b --include-directory a' '-DV=1 --undefine-macro V' \
        '--define-macro=V=2' '-Wp,-DV=1,-MP' '-Xpreprocessor -D -Xpreprocessor V=2' \
        '-iprefix ./ -iwithprefixbefore b -Ia' '--include-prefix=root/ --include-with-prefix-before c' \
        '--sysroot=root -I=/c' '-I=/c -isysroot root' '--imacros=cfg.h' '--include cfg.h' \
        '-include cfg.h -imacros a/v.h' '-o -DV=1 -MF /dev/stdout -MT -DV=2'
    source_file tools/include/v.h '#define V 2'
    touch a/q.h
    agrees gcc '-Ia -I- -Ib -I.'
    # shellcheck disable=SC2016 # the compiler expands it
    for flags in '-isystem b' '-idirafter b' '--include-directory-after=b' '-iprefix ./ -iwithprefix b' \
        '--sysroot root -isystem $SYSROOT/c' '-idirafter a -isystemb' -Btools; do
        entry m.c "gcc $flags m.c" | database
        lists 'm.c><v.h> m.c>q.h m.c>two.h' compile_commands.json
    done
}

@test "Clang's own options count too" {
    need clang
    search_project
    echo -Ib >flags.cfg
    agrees clang '-Xclang -include -Xclang cfg.h' '--config ./flags.cfg' '-Xclang -DV=2'
    source_file m.c '#include <Kit/Kit.h>'
    source_file frameworks/Kit.framework/Headers/Kit.h ''
    agrees clang '-F frameworks'
    entry m.c 'clang -ivfsoverlay all.yaml -Iall.hmap -Fframeworks m.c' | database
    lists 'm.c>frameworks/Kit.framework/Headers/Kit.h' compile_commands.json
    [ "$warnings" = $'-ivfsoverlay is not followed\nheader maps (.hmap) are not followed' ]
}

@test "a forced include is an edge, and one that is missing is reported" {
    source_file src/a.c '#include "own.h"'
    source_file inc/pre.h '#include "big.h"'
    touch src/own.h src/b.c inc/big.h
    { entry src/a.c "cc -Iinc -include $PWD/inc/pre.h -include stdio.h src/a.c" &&
        entry src/b.c 'cc -include gone.h src/b.c'; } | database
    lists 'inc/pre.h>inc/big.h src/a.c>inc/pre.h src/a.c><stdio.h> src/a.c>src/own.h src/b.c>"gone.h"' \
        compile_commands.json
    [[ $warnings == *'not found: "gone.h"'* ]]
    run -1 grep -F "$PWD" "$BATS_TEST_TMPDIR/list"
    inclmap why a.c big.h compile_commands.json
}

@test "a file that only borrows flags does not include their forced header" {
    source_file pre.h '#define PRE'
    source_file other.c '#ifdef PRE' '#include "x.h"' '#endif'
    touch listed.c x.h alone.h
    entry listed.c 'cc -include pre.h listed.c' | database
    lists 'listed.c>pre.h other.c>x.h' .
}

@test "a precompiled header leads to the header that it is built from" {
    source_file pch/all.h '#define FEATURE'
    source_file m.c '#ifdef FEATURE' '#include "on.h"' '#endif'
    touch on.h
    { entry m.c 'cc -Im.p -include all.h m.c' && entry pch/all.h 'cc -o m.p/all.h.gch -c pch/all.h'; } | database
    lists 'm.c>pch/all.h m.c>on.h' compile_commands.json
    [ -z "$warnings" ]
    { entry m.c 'cc -include-pch m.p/x.pch m.c' && entry pch/all.h 'cc -o m.p/x.pch -c pch/all.h'; } | database
    lists 'm.c>pch/all.h m.c>on.h' compile_commands.json
}

@test "preprocessed assembly is source, and no entry is left out in silence" {
    source_file start.S "# the reset vector; it's first" '#include "regs.h"'
    source_file regs.h '#ifdef __ASSEMBLER__' '#include "asm.h"' '#else' '#include "c.h"' '#endif'
    source_file boot.s '#include "regs.h"'
    touch asm.h c.h plain.s solver.f90
    { entry start.S 'cc -std=c11 -c start.S' && entry boot.s 'cc -x assembler-with-cpp boot.s' &&
        entry plain.s 'cc plain.s' && entry solver.f90 'gfortran solver.f90' && entry gone.c 'cc gone.c'; } |
        database db.json
    lists 'boot.s>regs.h regs.h>asm.h start.S>regs.h' db.json
    [[ $warnings == 'db.json: 1 of its files not found, such as gone.c'*': 2 of its files left out'*plain.s ]]
    lists 'regs.h>asm.h start.S>regs.h' start.S
}

moved_project() {
    source_file "$1/src/a.c" '#include <a.h>' '#include <config.h>'
    source_file "$1/inc/a.h" ''
    source_file "$1/out/config.h" ''
}

@test "a database from elsewhere finds its files, and says how" {
    moved_project .
    local edges='src/a.c>inc/a.h src/a.c>out/config.h'
    entry /ci/p/src/a.c 'cc -I/ci/p/inc -Iout /ci/p/src/a.c' /ci/p | database
    lists "$edges" compile_commands.json
    [ "$warnings" = "compile_commands.json: written elsewhere; assuming --path-map /ci/p=$(pwd -P)" ]
    lists "$edges" compile_commands.json --path-map /ci/p=.
    [ -z "$warnings" ]
    # The build folder lay apart from the sources, or had another name.
    for build in /ci/build /ci/p/build-debug; do
        entry /ci/p/src/a.c "cc -I/ci/p/inc -I$build /ci/p/src/a.c" $build | database out/compile_commands.json
        lists "$edges" out/compile_commands.json
    done
    # It is gone, with a response file in it.
    entry ../src/a.c 'cc -I../inc @flags.rsp ../src/a.c' /ci/p/build | database
    lists "$edges" .
    [[ $warnings == *'1 of its files scanned without a response file that is gone'* ]]
}

@test "a copy of a project is scanned, not the original that its database names" {
    moved_project old
    entry "$PWD/old/src/a.c" "cc -I$PWD/old/inc -I. $PWD/old/src/a.c" "$PWD/old/out" |
        database old/out/compile_commands.json
    cp -R old new
    lists 'new/src/a.c>new/inc/a.h new/src/a.c>new/out/config.h' new/out --base .
    lists 'old/src/a.c>old/inc/a.h old/src/a.c>old/out/config.h' old/out --base .
    [ -z "$warnings" ]
}

@test "a file that is yet to be written or fetched is not taken for a namesake" {
    touch main.c version.c
    entry "$PWD/build/version.c" 'cc version.c' "$PWD/build" | database build/compile_commands.json
    run -1 inclmap list build/compile_commands.json
    [[ $output == *'none of its files exists'* ]]
    for file in main.c vendor/{version,other}.c; do entry "$PWD/$file" "cc $file" "$PWD/build"; done |
        database build/compile_commands.json
    lists '' build/compile_commands.json
    [[ $warnings == 'build/compile_commands.json: 2 of its files not found'* ]]
}

@test "where two places fit a database, the option that settles it is named" {
    moved_project one
    moved_project two
    entry /ci/p/src/a.c 'cc -I/ci/p/inc -Iout /ci/p/src/a.c' /ci/p | database db.json
    run -1 inclmap list db.json one two
    [[ $output == *"give --path-map /ci/p=$(pwd -P)/one or --path-map /ci/p=$(pwd -P)/two" ]]
    lists 'two/src/a.c>two/inc/a.h two/src/a.c>two/out/config.h' db.json --path-map /ci/p=two --base .
}

windows_project() {
    source_file src/Main.c '#include "API.H"' '#include <sub\b.h>' '#include NAME'
    source_file 'My Inc/api.h' ''
    source_file 'My Inc/Sub/b.h' ''
    source_file src/c.h ''
}

@test "a database from Windows may have drives, backslashes and any letter case" {
    windows_project
    local edges='src/Main.c>My Inc/api.h src/Main.c>My Inc/Sub/b.h src/Main.c>src/c.h'
    entry 'c:\Work\SRC\main.c' 'C:\VS\cl.exe /I"C:\work\my inc\\" -DNAME=\"c.h\" /c c:\Work\SRC\main.c' \
        C:/Work/build | database
    lists "$edges" compile_commands.json
    [[ $warnings == *"assuming --path-map C:/Work=$(pwd -P)"* ]]
    lists "$edges" compile_commands.json --path-map 'c:\work=.'
    entry src/Main.c 'cl.exe "/I.\My Inc" /DNAME#\"c.h\" /c src\Main.c' | database
    lists "$edges" compile_commands.json
    printf '/I"my inc"\r\n/D NAME=\\"c.h\\"\r\n' | iconv -t UTF-16 >flags.rsp
    printf %s '[{"directory": ".", "file": "src\\Main.c", "arguments": ["cl", "@flags.rsp"]}]' >db.json
    lists "$edges" db.json
}

@test "so may a Doxyfile" {
    windows_project
    source_file src/Old/dead.c '#include "../c.h"'
    source_file src/Tests/t.c '#include "../c.h"'
    printf '%s\r\n' 'INPUT = .\SRC "my inc"' 'RECURSIVE = YES' 'EXCLUDE = src\old' 'EXTRACT_ALL = YES' \
        'EXCLUDE_PATTERNS = *\tests\*' 'INCLUDE_PATH = ".\my inc"' 'PREDEFINED = NAME=<api.h>' >Doxyfile
    lists 'src/Main.c>My Inc/api.h src/Main.c>My Inc/Sub/b.h' --doxyfile Doxyfile
}

@test "files are read in the encoding that flags or a Doxyfile give" {
    # The second byte of this character is a backslash, which would join the next line to it.
    source_file jp/m.c $'// \x95\x5c' '#include "a.h"'
    source_file jp/a.h $'// \x95\x5c' '#include "b.h"'
    source_file other/m.c $'// \xe2\x82\xac\xff' '#include "../jp/b.h"'
    touch jp/b.h
    local edges='jp/a.h>jp/b.h jp/m.c>jp/a.h'
    for command in 'gcc -finput-charset=CP932' 'cl /source-charset:.932'; do
        { entry jp/m.c "$command jp/m.c" && entry other/m.c 'cc other/m.c'; } | database db.json
        lists "$edges other/m.c>jp/b.h" db.json
    done
    lists "$edges" jp --cflags=-finput-charset=CP932
    for setting in 'INPUT_ENCODING = CP932' 'INPUT_FILE_ENCODING = *.c=CP932 */jp/*.h=CP932'; do
        source_file Doxyfile 'INPUT = jp' 'EXTRACT_ALL = YES' "$setting"
        lists "$edges" --doxyfile Doxyfile
    done
    run -1 inclmap list other --cflags=-finput-charset=CP932
    [[ $output == *other/m.c:*CP932* ]]
}

@test "a folder is scanned with the database at its top, unless another is given" {
    source_file src/m.c '#ifdef ONE' '#include "one.h"' '#else' '#include "two.h"' '#endif'
    touch src/one.h src/two.h
    entry ../src/m.c 'cc -DONE ../src/m.c' "$PWD/build" | database build/compile_commands.json
    entry src/m.c 'cc src/m.c' | database other.json
    ln -s build/compile_commands.json .
    lists 'src/m.c>src/one.h' build --base .
    lists 'src/m.c>src/one.h' .
    lists 'src/m.c>src/two.h' . other.json
    lists 'src/m.c>src/two.h' . --exclude compile_commands.json
    echo '[' >build/compile_commands.json
    lists 'src/m.c>src/two.h' .
    [[ $warnings == 'scanning . without its database: compile_commands.json:'* ]]
}

@test "compile_flags.txt holds for the files in its folder" {
    source_file p/m.h '#if defined __cplusplus && N == 2' '#include <v.h>' '#endif'
    source_file p/a/v.h ''
    source_file 'p/b c/v.h' ''
    source_file q/m.c '#ifdef N' '#include "m.c"' '#endif'
    printf '\xef\xbb\xbf-xc++\r\n\r\n-I\r\nb c\r\n-I a\r\n-DN=1 + 1 ' >p/compile_flags.txt
    lists 'p/m.h>p/b c/v.h' p q
    lists 'p/m.h>p/b c/v.h' p/compile_flags.txt
}
