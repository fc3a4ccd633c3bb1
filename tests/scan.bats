#!/usr/bin/env bats
# Sources and compilation databases as inputs. scan-gcc.bats compares the edges with GCC's.
load common
load doxygen

# edges ARGUMENT...: each include as FILE>TARGET, or FILE>SPELLING if unresolved, with its marks.
edges() {
    inclmap list "$@" | awk -F '\t' '$2 { printf "%s%s>%s", gap, $1, $3 ? $3 : $2; gap = " "
        for (i = 4; i <= NF; i++) printf "[%s]", $i }'
}

has_edges() {
    diff <(echo "$1") <(edges "${@:2}" && echo)
}

@test "the golden skeleton gives the golden maps" {
    use_golden_fonts
    "$SHARED/tools/skeleton" "$SHARED/golden/includes.tsv" tree
    mapfile -t roots < <(golden_roots)
    inclmap build tree --base tree -T map -o out "${roots[@]}"
    same_as_golden out
}

@test "<> and \"\" search as the compiler does" {
    copy_case same-name-search-order
    has_edges 'app/main.c>zeta/config.h app/main.c>zeta/util.h' . -Izeta -Ialpha
    has_edges 'app/main.c>alpha/config.h app/main.c>zeta/util.h' . -iquote alpha -I zeta
    inclmap graph . -Izeta --root main.c | grep 'label="util.h"'
    inclmap graph . -Izeta --root main.c --labels path | grep 'label="zeta/util.h"'
}

@test "a system header is never taken for a project file of its name" {
    copy_case system-name-shadow
    local right='compat/time.h><time.h> main.c>compat/time.h main.c><errno.h> main.c><sys/time.h>'
    has_edges "$right" .
    has_edges "$right" . --compiler none
}

@test "one file is one node, whatever its spelling or symlink" {
    copy_case dotdot-and-symlink
    ln -s inc alias
    has_edges 'src/deep/x.h>inc/base.h src/deep/x.h>ext/vendor.h src/main.c>inc/base.h src/main.c>src/deep/x.h src/main.c>ext/vendor.h' src inc
    [ "$(inclmap graph src inc alias --root main.c | grep -c label=)" = 4 ]
}

@test "conditions pick the compiler's branch, or all branches with their conditions" {
    copy_case conditional
    local rest='main.c>opt.h main.c>switches.h main.c>pick.h pick.h>fast.h'
    has_edges "main.c>posix.h $rest" .
    has_edges "main.c>win.h $rest" . -D_WIN32
    has_edges 'pick.h>slow.h' pick.h
    run -0 edges . --all-branches
    [[ $output == *'main.c>win.h[if=defined(_WIN32)] '*'pick.h>slow.h[if=!WANT_FAST]' && $output != *never* ]]
}

@test "imports of modules, partitions and header units are edges of their own kind" {
    copy_case cxx20-import
    has_edges 'geo.cppm>legacy.h geo.cppm>part.cppm[import] main.cpp>geo.cppm[import] main.cpp>unit.h[import]' .
}

@test "the bytes depend on neither the checkout's path, the working folder, input order nor other files" {
    copy_case reproducible-churn
    inclmap build src -o first
    mkdir -p else/where && cp -R src else/where
    (cd / && inclmap build --base "$OLDPWD/else/where" "$OLDPWD"/else/where/src/{z.h,other.c,m.h,main.c,k.h} -o "$OLDPWD/second")
    diff -r first second
    cp later/* src
    run -0 inclmap build src -o second
    [[ $output == *": 2 drawn, 6 unchanged"* ]]
}

@test "only real directives count, however they are written" {
    touch {a,b,c,d,e,f,g,no}.h
    {
        printf '\xEF\xBB\xBF#include "a.h"\r\n'
        cat <<'END'
/* #include "no.h" */ # /* x */ include /* y
*/ "b.h" // \
#include "no.h"
#inc\
lude "c.h"
auto raw = R"x(
#include "no.h"
)" /* )x";
%:include "d.h"
int n = 1'000; /* ' 
#include "no.h" */
const char *text = "/*";
#if 0
don't
#include "no.h"
#else
#include "e.h"
#endif
END
        printf '// caf\xE9 \xFF\n#define NAME(x) #x\n#include NAME(f.h)\n#import "g.h"'
    } >main.cpp
    has_edges "$(echo main.cpp\>{a,b,c,d,e,f,g}.h)" main.cpp
}

@test "a header's edges are the union over its units, and a guard hides no edge" {
    source_file pick.h '#pragma once' '#if WAY == 1' '#include "one.h"' '#elif WAY == 2' '#include "two.h"' \
        '#else' '#include "three.h"' '#endif'
    source_file one.h '#include "pick.h"'
    touch two.h three.h
    source_file a.c '#define WAY 1' '#include "pick.h"'
    source_file b.c '#define WAY 2' '#include "pick.h"'
    has_edges 'a.c>pick.h b.c>pick.h one.h>pick.h pick.h>one.h pick.h>two.h' .
}

@test "a condition that rests on a missing header keeps its includes, marked" {
    source_file main.c '#include <absent/config.h>' '#if ABSENT_VERSION(2)' '#include "new.h"' '#else' \
        '#include "old.h"' '#endif'
    touch new.h old.h
    run -0 edges .
    [[ $output == *'main.c>new.h['*undecided*'main.c>old.h['*undecided* ]]
}

@test "with no flags, the one file that fits is linked; several or none are summed up, or fail --strict" {
    source_file app/main.c '#include "net/io.h"' '#include "twice.h"' '#include "gone.h"' '#include <vector>'
    mkdir -p lib/net x y && touch lib/net/io.h {x,y}/twice.h x/vector
    run -0 --separate-stderr edges .
    [ "$output" = 'app/main.c>lib/net/io.h app/main.c>"twice.h"[ambiguous] app/main.c>"gone.h"[missing] app/main.c><vector>' ]
    # shellcheck disable=SC2154 # run sets it
    [ "$stderr" = 'inclmap: warning: 1 include not found: "gone.h" (app/main.c:3); 1 include ambiguous: "twice.h" (app/main.c:2)' ]
    run -1 inclmap build . --strict -o out
    [ ! -e out ]
}

@test "a wrapper is not the header it wraps, but one that names its own folder includes itself" {
    source_file compat/absent.h '#include <absent.h>'
    source_file include/project/self.h '#include <project/self.h>'
    has_edges 'compat/absent.h><absent.h> include/project/self.h>include/project/self.h' .
}

@test "walks skip version control and exclusions, and survive loops" {
    source_file src/main.c '#include "gen/table.h"'
    source_file src/gen/table.h '#include <stdio.h>'
    source_file .git/hook.c '#include <stdio.h>'
    source_file src/main_test.c '#include <stdio.h>'
    ln -s .. src/up
    ln -s self src/self
    mkfifo src/pipe.h
    has_edges 'src/main.c>src/gen/table.h' . --exclude '*_test.c' --exclude gen
}

@test "a Doxyfile supplies inputs, exclusions, search path and macros" {
    source_file src/main.c '#ifdef CHOSEN' '#include <api.h>' '#endif'
    source_file src/old/dead.c '#include <stdio.h>'
    source_file src/v1/api.h ''
    source_file src/v2/api.h ''
    source_file Doxyfile 'INPUT = src' 'RECURSIVE = YES' 'EXTRACT_ALL = YES' 'EXCLUDE = src/old' \
        'INCLUDE_PATH = src/v2' 'PREDEFINED = CHOSEN'
    has_edges 'src/main.c>src/v2/api.h' --doxyfile Doxyfile
}

@test "the list of a scan reads back as the same graphs" {
    cp -R "$SRCDIR/tools" .
    source_file 'tools/odd	\name.c' '#if WHO(1)' '#include "gone.h"' '#endif' '#include "tool.h"'
    inclmap build tools --all-branches -T dot -o scanned
    inclmap list tools --all-branches | inclmap build - -T dot -o listed
    diff -r scanned listed
}

@test "_Pragma(\"once\") is a guard" {
    source_file a.h '_Pragma("once")' '#include "b.h"' '#ifdef AGAIN' '#include "never.h"' '#endif' '#define AGAIN'
    source_file b.h '_Pragma ( "once" )' '#include "a.h"'
    source_file main.c '#include "a.h"' '#include "a.h"'
    has_edges 'a.h>b.h b.h>a.h main.c>a.h' . --strict
}

@test "the detail has lines, conditions, sizes, system headers, and what excluded files include" {
    source_file src/a.c '#define WIDE' '#include "pick.h"' '#include "../third/lib.h"'
    source_file src/b.c '#include "pick.h"'
    source_file src/c.c '#include "pick.h"'
    source_file src/pick.h '#ifdef WIDE' '#include <outer.h>' '#endif'
    source_file src/unused.h '#include "pick.h"'
    source_file third/lib.h '#include "more.h"'
    source_file third/more.h '// more'
    source_file sys/outer.h '#include <bits/inner.h>'
    source_file sys/bits/inner.h '// inner'
    inclmap list --detail src --compiler none -isystem sys --exclude third >detail.tsv
    has_row() {
        local pattern rows
        rows=$(grep "^$1"$'\t' detail.tsv)
        for pattern in "${@:2}"; do
            rows=$(grep -P "\t\Q$pattern\E(\t|$)" <<<"$rows") || return
        done
    }
    has_row src/pick.h sys/outer.h line=2 held 'if=defined(WIDE)' rare to-system
    has_row sys/outer.h sys/bits/inner.h line=1 in-system
    has_row sys/bits/inner.h label=bits/inner.h size=9
    has_row third/lib.h third/more.h undrawn
    has_row src/unused.h unit=alone
    [ "$(grep -c unit=built detail.tsv) $(grep -c unit=alone detail.tsv)" = '3 1' ]
    [ "$(inclmap deps detail.tsv --root '<bits/inner.h>' --direction included-by --units)" = src/a.c ]
    inclmap list src --compiler none -isystem sys --exclude third | diff - <(inclmap list detail.tsv)
}

@test "with --all-branches each unit takes every branch, by its own search path" {
    source_file common.h '#ifdef NEVER' '#include <config.h>' '#endif'
    for name in a b; do
        source_file $name/config.h ''
        source_file $name/main.c '#include "../common.h"'
    done
    printf '[{"directory": ".", "file": "a/main.c", "command": "cc -Ia a/main.c"},
        {"directory": ".", "file": "b/main.c", "command": "cc -Ib b/main.c"}]' >compile_commands.json
    [ "$(inclmap deps compile_commands.json --all-branches --root b/main.c)" = $'b/config.h\ncommon.h' ]
}

@test "a macro counts though its name is only pasted together after a long chain of definitions" {
    awk 'BEGIN { print "#define CAT(a, b) a ## b\n#define L0 1"
        for (i = 1; i <= 100; i++) printf "#if CAT(L, %d)\n#define L%d 1\n#endif\n", i - 1, i }' >chain.h
    source_file flip.h '#ifdef ODD' '#undef ODD' '#else' '#define ODD 1' '#endif'
    source_file main.c '#include "chain.h"' '#include "flip.h"' '#include "flip.h"' '#include "flip.h"' \
        '#if CAT(L, 100) && CAT(O, DD) && !CAT(L, 101)' '#include "yes.h"' '#else' '#include "no.h"' '#endif'
    touch yes.h no.h
    has_edges 'main.c>chain.h main.c>flip.h main.c>yes.h' main.c
}

@test "the last of several readings of a header decides a macro that is looked at only then" {
    source_file one.h '#undef WAY' '#define WAY 1'
    source_file two.h '#undef WAY' '#define WAY 2'
    source_file main.c '#include "'{one,two,one,two,one}'.h"' '#if WAY == 1' '#include "yes.h"' '#endif'
    touch yes.h
    has_edges 'main.c>one.h main.c>two.h main.c>yes.h' main.c
}

@test "a name that only a later unit's header defines is not taken for a missing header's" {
    source_file a.c '#include "absent.h"' '#if OURS' '#include "on.h"' '#endif' '#if THEIRS' '#include "maybe.h"' '#endif'
    source_file b.c '#include "defines.h"'
    source_file defines.h '#define OURS 1'
    touch on.h maybe.h
    has_edges 'a.c>"absent.h"[missing] a.c>maybe.h[undecided][if=THEIRS] b.c>defines.h' a.c b.c
}

@test "includes nest to any depth, but files within themselves only 1000 deep" {
    awk 'BEGIN { for (i = 0; i < 3000; i++) {
        file = i ? "h" i ".h" : "main.c"; printf "#ifndef X\n#include \"h%d.h\"\n#endif\n", i + 1 >file; close(file) } }'
    touch h3000.h
    [ "$(inclmap deps main.c --root main.c | wc -l)" = 3000 ]
    nest() {
        awk -v n="$1" 'BEGIN { printf "#if 0\n"
            for (i = 0; i < n; i++) printf "#elif !defined D%d\n#define D%d\n#include \"self.c\"\n", i, i
            print "#endif" }' >self.c
    }
    nest 1000
    has_edges 'self.c>self.c' self.c
    nest 1001
    run -1 inclmap list self.c
    [ "$output" = 'inclmap: self.c:3004: files include themselves deeper than the limit of 1000' ]
}

@test "of many bad units the first is named, whichever thread had it" {
    { yes '#ifdef X' | head -1001 && echo '#include <x.h>'; } >deep.inc
    for i in {100..299}; do
        [ "$i" -lt 123 ] || cp deep.inc "h$i.inc"
        echo "#include \"h$i.inc\"" >"u$i.c"
    done
    run -1 inclmap build . -j 4 -o out
    [ "$output" = 'inclmap: h123.inc:1001: conditions nested deeper than the limit of 1000' ]
}

@test "a terminal is shown the progress of a scan, and the line is erased before the warnings" {
    need script
    source_file main.c '#include "gone.h"'
    TERM=xterm script -qec 'inclmap list main.c >/dev/null' log
    grep -aP '\e\[Kscanning files \[1/1\].*\r\e\[Kinclmap: warning: 1 include not found' log
    inclmap list main.c 2>log
    [ "$(cut -c1-16 log)" = 'inclmap: warning' ]
}

@test "files that were read during the walk are read again in their declared encoding" {
    # In Shift JIS the second byte of this letter is a backslash, which would continue the comment.
    for i in {100..499}; do
        printf '// \x95\x5C\n#include "kept.h"\n' >"u$i.c"
    done
    touch kept.h
    inclmap build . -j 2 --cflags -finput-charset=SHIFT_JIS --root kept.h --direction included-by -T dot -o out
    [ "$(grep -c 'label="u' out/*.dot)" = 400 ]
}
