#!/usr/bin/env bats
# Ordinary mistakes lose no file, publish no private name and pass no check.
load common
load lists

# project FOLDER: five sources, which give eight graphs.
project() {
    mkdir -p "$1/app" "$1/lib"
    printf '#include "../lib/util.h"\n#include "../lib/net.h"\n' >"$1/app/main.c"
    echo '#include "types.h"' | tee "$1/lib/util.h" >"$1/lib/net.h"
    echo '#include <stddef.h>' >"$1/lib/types.h"
    echo '#include "util.h"' >"$1/lib/util.c"
}

doxyfile() {
    printf '%s\n' "INPUT = $1" RECURSIVE=YES HAVE_DOT=YES EXTRACT_ALL=YES GENERATE_LATEX=NO QUIET=YES "${@:2}" >Doxyfile
}

# refused FOLDER TEXT COMMAND...: it fails, says TEXT and leaves FOLDER as it was.
refused() {
    local before
    before=$(snapshot "$1")
    run -1 "${@:3}"
    [[ $output == *"$2"* ]]
    [ "$(snapshot "$1")" = "$before" ]
}

# ---- Inputs and other people's files ----

@test "a DOT file that lies among its own outputs is never removed or replaced" {
    echo 'digraph g { a -> b [label="caf&eacute;"] }' | tee k.dot >kept
    inclmap build k.dot -T png,dot -o .
    inclmap build k.dot -T png -o .
    mkdir other
    echo 'digraph g { c }' >other/k.dot
    inclmap build other/k.dot -T png -o .
    run -1 inclmap build other/k.dot -T dot -o .
    [[ $output == *"k.dot: in the way, and not made by inclmap"* ]]
    cmp k.dot kept
}

@test "an output that has become an input stays, whatever leads to it" {
    small_list | inclmap build - -T dot -o out
    cp out/other_8c__incl.dot kept
    ln -s out/other_8c__incl.dot link.dot
    small_list | grep -v other.c | inclmap build - link.dot -T map -o out
    cmp out/other_8c__incl.dot kept

    small_list >out/main_8c__incl.map
    run -1 inclmap build - -T map -o out <out/main_8c__incl.map
    [[ $output == *"main_8c__incl.map: in the way, and an input"* ]]
    small_list | cmp - out/main_8c__incl.map
}

@test "the stand-in does not write over its input" {
    echo 'digraph { a }' | tee g.dot >kept
    for format in png dot; do
        run -1 inclmap-dot g.dot -T$format -o ./g.dot
        [[ $output == *"g.dot: is both input and output"* ]]
    done
    cmp g.dot kept
}

@test "someone's picture is kept, whatever its name" {
    mkdir out
    echo 'digraph { a }' >logo.dot
    small_list >list.tsv
    dot -Tpng <<<'digraph { mine }' | tee out/logo.png out/main_8c__incl.png >kept
    : >out/other_8c__incl.map
    run -1 inclmap build logo.dot list.tsv -o out
    [[ $output == *"3 failed"* ]]
    cmp out/logo.png kept
    cmp out/main_8c__incl.png kept
    [ ! -s out/other_8c__incl.map ]
}

@test "a Doxygen site is refused, but Doxygen's DOT files are drawn there and never swept" {
    need doxygen
    project src
    doxyfile src DOT_CLEANUP=NO
    doxygen Doxyfile
    refused html "use 'inclmap update html" inclmap build src -o html
    refused html "use 'inclmap update html" inclmap site src -o html
    cp html/util_8h__incl.png doxygen.png
    inclmap build html/util_8h__*.dot -o html
    run ! cmp -s html/util_8h__incl.png doxygen.png
    rm html/util_8h__incl.dot
    inclmap build html/util_8h__dep__incl.dot -o html
    [ -s html/util_8h__incl.png ]
}

# ---- Evidence for removal ----

@test "a missing or empty input among several stops the run" {
    project src
    inclmap build src/app src/lib -T dot -o out
    doxyfile 'src/ap src/lib'
    refused out "src/ap" inclmap build --doxyfile Doxyfile -T dot -o out
    run -2 inclmap cycles --doxyfile Doxyfile
    mv src/app away
    mkdir -p src/app/empty
    doxyfile 'src/app src/lib'
    refused out "src/app: no files in it" inclmap build --doxyfile Doxyfile -T dot -o out
    touch src/app/{Makefile,main.o} empty.tsv
    refused out "src/app: no files in it" inclmap build src/app src/lib -T dot -o out
    refused out "empty.tsv: no files in it" inclmap build src/lib empty.tsv -T dot -o out
    echo '[]' >empty.json
    refused out "empty.json" inclmap build src/lib empty.json -T dot -o out
}

@test "a list with no include, or an unreadable DOT file, removes nothing" {
    small_list >list.tsv
    echo 'digraph { a }' >a.dot
    inclmap build list.tsv a.dot -T map -o out
    ls out >before
    echo src/main.c | inclmap build - -T map -o out
    rm a.dot
    grep -v other.c list.tsv >less.tsv
    run -1 inclmap build less.tsv a.dot -T map -o out
    diff before <(ls out)
    inclmap site list.tsv -o site
    ls site/files >before
    echo src/main.c | inclmap site - -o site
    diff before <(ls site/files)
}

@test "a moved folder keeps the outputs of DOT files that still exist" {
    mkdir dots pub
    for place in dots .; do
        for name in a b; do echo "digraph { $name }" >$place/$name.dot; done
        rm -rf pub/out
        inclmap build $place/{a,b}.dot -T map -o out
        mv out pub
        for _ in 1 2; do inclmap build $place/a.dot -T map -o pub/out; done
        [ -s pub/out/b.map ]
    done
    inclmap build {a,b}.dot -T map -o pub/out
    rm b.dot
    inclmap build a.dot -T map -o pub/out
    [ "$(ls pub/out)" = a.map ]
}

# without_records FROM TO and with_crlf FROM TO: a folder as a plain copy, or git, leaves it.
without_records() {
    mkdir "$2" && cp -R "$1"/* "$2"
}

with_crlf() {
    cp -R "$1" "$2" && find "$2" -type f ! -name '*.png' -exec sed -i 's/$/\r/' {} +
}

@test "a folder that lost its records, or got CRLF, still loses a deleted source's outputs" {
    project src
    for command in build site; do
        echo '#include "types.h"' >src/lib/secret.h
        inclmap $command src -o $command
        for copy in without_records with_crlf; do
            $copy $command $command-$copy
            inclmap $command src -o $command-$copy --check
        done
        rm src/lib/secret.h
        for folder in "$command"-*; do
            run -1 inclmap $command src -o "$folder" --check
            [[ $output == *secret*"would be removed"* ]]
            inclmap $command src -o "$folder"
            run -1 grep -r secret "$folder"
            [ -z "$(find "$folder" -name '*secret*')" ]
            inclmap $command src -o "$folder" --check
        done
    done
}

@test "what only looks like a lost output stays" {
    small_list >list.tsv
    inclmap build list.tsv -o out
    cp out/main_8c__incl.png out/backup__incl.png
    inclmap build list.tsv -o out
    rm out/backup__incl.png
    cp out/main_8c__incl.map out/doxygens__incl.map
    touch out/doxygens__incl.md5
    dot -Tpng <<<'digraph { a }' >out/cairo__incl.png
    echo note >>out/other_8c__incl.map
    rm -r out/.inclmap
    grep -v other.c list.tsv | inclmap build - -o out
    ls out/{doxygens__incl.map,cairo__incl.png,other_8c__incl.map}
}

@test "a source folder that has received output is still scanned" {
    mkdir -p src/lib
    touch src/main.c
    printf '#pragma once\n#include "%s.h"\n' b >src/lib/a.h
    printf '#pragma once\n#include "%s.h"\n' a >src/lib/b.h
    doxyfile src 'FILE_PATTERNS=*'
    inclmap list src >before
    inclmap build src -o src/lib -T map,svg,dot,html
    [ -s src/lib/a_8h__incl.map ]
    run -1 inclmap cycles src
    inclmap list src | diff before -
    inclmap list --doxyfile Doxyfile | diff before -
}

# ---- Checks that must not pass ----

# not_a_list KIND ADVICE LINE...
not_a_list() {
    printf '%s\n' "${@:3}" >text
    refused out "text: looks like $1, not an include list; $2" inclmap build text -o out
    run -2 inclmap cycles - <text
}

@test "text that is no list is refused, with what it is and what to type" {
    small_list | inclmap build - -T dot -o out
    not_a_list "a Doxyfile" "use --doxyfile text" INPUT=src RECURSIVE=YES
    not_a_list "a Doxyfile" "use --doxyfile text" 'ALIASES = x' $'INPUT\t= a.c b.c'
    not_a_list "a CMake or Meson file" "give the source folder" 'project(x C)' 'add_library(x' a.c b.c c.c ')'
    not_a_list "a makefile or settings" "give" 'CC = gcc' 'all: x' $'\t$(CC) x.c'
    not_a_list "a makefile or settings" "give" 'main.o: main.c util.h'
    not_a_list "an error message" "check the command" 'inclmap: src: No such file or directory'
    not_a_list "JSON" "give a compilation database" '[' '{"file": "a.c"}' ']'
    not_a_list "XML or HTML" "for Doxygen's XML" '<?xml version="1.0"?>' '<doxygenindex/>'
    not_a_list "source code" "give the folder" '#include "a.h"' 'int x;'
    not_a_list "a DOT file" "give it a name" 'digraph {' a '}'
    not_a_list "a binary file" "give" $'\x89PNG\r'
    not_a_list "other text" "give" null
    not_a_list "other text" "give" config.h build/ a.out
    not_a_list "other text" "give" config.h parser.c '*.o'
    not_a_list "other text" "give" 'See <this>.' 'Some more prose'{1..9}
    not_a_list "other text" "give" 'Segmentation fault'
    not_a_list "other text" "give" $'12\tsrc' $'40\tdocs'
}

@test "lists with titles and lone paths are still lists" {
    [ "$(printf 'Includes of my project\n\nmy dir/a b.c\nCore\n' | inclmap list - | wc -l)" = 3 ]
    [ "$(printf 'Our includes\n(as of May)\nerror.c\t<errno.h>\n' | inclmap list - | grep -c errno)" = 1 ]
    [ "$(printf '#include list\nincluding_file\tincluded_file\nSource file\tIts header\na\tb\n' | inclmap list -)" = $'a\tb\tb\nb' ]
    [ "$(printf 'core_header\tutil_header\n' | inclmap list -)" = $'core_header\tutil_header\tutil_header\nutil_header' ]
}

@test "errors of why and cycles exit 2, and answers 0 or 1" {
    printf 'a.h\tb.h\nb.h\ta.h\nc.h\n' >list.tsv
    run -0 inclmap why a.h b.h list.tsv
    run -1 inclmap why a.h c.h list.tsv
    run -1 inclmap cycles list.tsv
    run -2 inclmap why renamed.h b.h list.tsv
    run -2 inclmap why a.h b.h nowhere
    run -2 inclmap cycles nowhere
    run -0 inclmap cycles - <<<a.h
    [ "$output" = "inclmap: note: an input names files, but has no include" ]
    run -2 sh -c 'inclmap why a.h b.h list.tsv >/dev/full'
    run -2 sh -c 'inclmap cycles list.tsv >/dev/full'
}

@test "--exclude and --strict mean for a list what they mean for its sources" {
    project src
    echo '#include "gone.h"' >>src/lib/net.h
    inclmap list src >plain.tsv
    inclmap list src --detail >detail.tsv
    for list in plain.tsv detail.tsv; do
        for glob in net.h app 'src/lib/*.h' ./src/lib/util.c; do
            diff <(inclmap list src --exclude "$glob" 2>/dev/null) <(inclmap list $list --exclude "$glob")
        done
        run -1 inclmap list $list --strict
        [ "$output" = "inclmap: $list: src/lib/net.h includes \"gone.h\", which is not found" ]
        inclmap list $list --strict --exclude net.h
    done
    touch empty.h
    diff <(inclmap list detail.tsv empty.h --detail --exclude other | grep -v '^empty') <(inclmap list detail.tsv --detail)
}

@test "--strict takes an installed header in quotes from a plain list, as its scan did" {
    mkdir src sdk
    touch sdk/vendor.h
    printf '#include "%s.h"\n' sys/ioctl vendor >src/a.c
    inclmap list src -isystem sdk --strict >plain.tsv
    inclmap list plain.tsv -isystem sdk --strict
    run -1 inclmap list plain.tsv --strict
    [[ $output == *'"vendor.h", which is not found' ]]
}

@test "--exclude and --strict apply to Doxygen's XML" {
    need doxygen
    project src
    echo '#include "gone.h"' >>src/app/main.c
    doxyfile src GENERATE_XML=YES GENERATE_HTML=NO HAVE_DOT=NO
    doxygen Doxyfile
    run -1 inclmap list xml --strict
    [[ $output == *'main.c includes "gone.h", which is not found' ]]
    run -0 inclmap list xml --strict --exclude app
    [[ $output == *util.c* && $output != *main.c* ]]
}

@test "a missing include keeps its mark beside a system header of the same spelling" {
    printf 'b.c\t"x.h"\t\tmissing\na.c\t<x.h>\nc.c\t<x.h>\n' >list.tsv
    inclmap graph list.tsv --root b.c | grep 'label="x.h".*darkorange3'
    inclmap graph list.tsv --root c.c | grep 'label="x.h".*grey75'
}

# ---- What gets published ----

# out_of_tree: the project home/user/client/proj, and a database in build/ that has a generated unit.
out_of_tree() {
    top=$PWD proj=$PWD/home/user/client/proj
    project "$proj/src"
    mkdir -p build home/user/sdk
    touch home/user/sdk/sdk.h
    echo '#include <sdk.h>' >build/gen.c
    cat >build/compile_commands.json <<END
[{"directory": "$top/build", "file": "$proj/src/lib/util.c", "command": "cc -c $proj/src/lib/util.c"},
 {"directory": "$top/build", "file": "gen.c", "command": "cc -isystem $top/home/user/sdk -c gen.c"}]
END
}

@test "an out-of-tree build publishes no folder above the project, and no link outside it" {
    out_of_tree
    cd "$proj"
    inclmap site "$top/build/compile_commands.json" -o "$top/site" --url-template 'https://example.org/{path}'
    inclmap list "$top/build/compile_commands.json" --detail >"$top/site/list"
    grep -r 'href="https://example.org/src/lib/util.c"' "$top/site"
    run -1 grep -rE 'example.org/[^"]*gen.c|client/|home/|user/' "$top/site"
}

@test "paths are the same from anywhere in or beside a repository, or an unpacked release" {
    out_of_tree
    mkdir "$proj/b"
    (cd "$proj" && inclmap list src >"$top/sources" && inclmap list "$top/build/compile_commands.json" >"$top/database")
    grep ^src/lib/util.c database
    (cd "$proj/b" && inclmap list ../src) | diff sources -
    mkdir home/.git
    for mark in .git CMakeLists.txt; do
        touch "$proj/$mark"
        for place in build "$proj/b" "$proj/src/app"; do
            (cd "$place" && HOME=$top/home inclmap list "$proj/src") | diff sources -
            (cd "$place" && HOME=$top/home inclmap list "$top/build/compile_commands.json") | diff database -
        done
        rm "$proj/$mark"
    done
}

@test "files in the home folder, and records, do not give its name away" {
    mkdir -p home/alice/{dep,dots} srv
    touch home/alice/dep/dep.h
    echo '#include "dep.h"' >srv/a.c
    echo 'digraph { a }' >home/alice/dots/g.dot
    home=$PWD/home/alice
    cd srv
    [ "$(HOME=$home inclmap list a.c -I "$home/dep" | grep ^a.c)" = $'a.c\t"dep.h"\t~/dep/dep.h' ]
    inclmap build "$home/dots/g.dot" -T map -o out
    run -1 grep -r alice out
}

@test "no script URL reaches a map, an SVG or Doxygen's pages" {
    need doxygen
    project src
    doxyfile src
    doxygen Doxyfile
    # shellcheck disable=SC2016 # Doxygen's placeholder
    for cell in 'url=javascript:evil()' 'url=%20JaVa%09Script:evil()' 'url=$javascript:evil()' \
        'page=javascript:evil()//' 'url=data:text/html,evil'; do
        { inclmap list src && printf 'src/lib/types.h\t\t\t%s\tescaped\n' "$cell"; } >list.tsv
        inclmap build list.tsv --root util.h -T svg,map -o out
        inclmap update html list.tsv
        run -1 grep -rl evil out html
    done
    printf 'a.c\tb.h\nb.h\t\t\turl=https://example.org/b?x=1\n' | inclmap graph - --root a.c | grep -F 'URL="https://example.org/b?x=1"'
}

@test "a template's {line} is left out of a link to a whole file" {
    printf 'a.c\tb.h\n' >list.tsv
    inclmap graph list.tsv --root a.c --url-template 'https://example.org/{path}#n{line}' | grep -F 'URL="https://example.org/b.h"'
    run -2 inclmap graph list.tsv --root a.c --url-template 'https://example.org/{line}'
}

@test "U+FFFE in a name leaves SVG well-formed" {
    printf 'a\xef\xbf\xbe.c\t"b\xef\xbf\xbf.h"\tb\xef\xbf\xbf.h\tif=\xef\xbf\xbe\ttooltip=\xef\xbf\xbe\n' >list.tsv
    for view in full overview; do
        inclmap build list.tsv -T svg,map --view $view -o $view
        xmllint --noout $view/*.svg $view/*.map
    done
}
