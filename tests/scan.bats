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
