#!/usr/bin/env bats
# What the index knows, through list --detail and through the library.
load common

project() {
    mkdir src
    printf '#include "opts.h"\n' >src/daemon.c
    printf '#define GUI\n#include "opts.h"\n\n#include <stddef.h>\n' >src/app.c
    printf '#ifdef GUI\n#include "gui.h"\n#endif\n' >src/opts.h
    echo '/* gui */' >src/gui.h
}

@test "a detailed list has lines, sizes, system headers and units, and reads back as itself" {
    project
    inclmap list --detail src >detail.tsv
    grep -P '^src/gui.h\t\t\tsize=10$' detail.tsv
    grep -P '^src/app.c\t<stddef.h>\t/.*/stddef.h\tto-system\tline=4$' detail.tsv
    grep -P '^src/opts.h\t"gui.h"\tsrc/gui.h\t.*if=defined\(GUI\)\tline=2\tnumber=' detail.tsv
    [ "$(grep -c unit=built detail.tsv)" = 2 ]
    inclmap list --detail detail.tsv | diff - detail.tsv
    inclmap list detail.tsv | diff - <(inclmap list src)
    sed 's/$/\r/' detail.tsv | inclmap list --detail - | diff - detail.tsv
}

@test "detailed lists that are joined by cat keep their units apart" {
    rows() {
        printf '%s\n' "$1.c	$1.h" "$1.h	x.h		number=1" "$1.c			set=1	except=1" "$1.c			unit=built	set=1"
    }
    { rows a && rows b; } | inclmap list --detail - | grep except= >sets
    diff sets <(printf '%s.c\t\t\tset=%s\texcept=%s\n' a 1 1 b 2 2)
}

@test "rows that repeat an include under other conditions count under either" {
    printf 'a.c\tb.h\t\tif=%s\n' A B A | inclmap list - | grep -P '\tif=A \|\| B$'
    printf 'a.c\t%s\tb.h\tif=%s\n' '"b.h"' A '<b.h>' B | inclmap list - | grep -P '\tif=A \|\| B$'
    [ "$(printf 'a.c\tb.h\t\t%s\n' if=A '' | inclmap list - | grep -c if=)" = 0 ]
}

@test "examples/include-tree.c prints each include with its line and condition" {
    project
    compile include-tree "$SRCDIR/examples/include-tree.c"
    diff <(./include-tree src app.c) - <<END
src/app.c
  "opts.h" (line 2)
    "gui.h" (line 2, if defined(GUI))
  <stddef.h> (line 4)
END
    mkdir src/{a,b,c}
    touch src/{a,b,c}/item.c
    run -1 ./include-tree src item.c
    [ "$output" = "include-tree: item.c: could be src/a/item.c, src/b/item.c or src/c/item.c" ]
}

@test "a caller gets the nodes and edges of every kind of graph by path" {
    compile walk "$SRCDIR/tests/walk.c"
    printf '%s\t%s\t\tline=%s\n' a/m.c a/x.h 1 a/m.c b/y.h 2 a/m.c '<stdio.h>' 3 a/x.h b/y.h 7 >list.tsv
    diff <(./walk list.tsv a/m.c includes view full) - <<END
a/m.c > a/x.h: a/m.c:1
a/m.c > b/y.h: a/m.c:2
a/m.c > stdio.h: a/m.c:3
a/x.h > b/y.h: a/x.h:7
END
    diff <(./walk list.tsv b/y.h included-by view full) - <<END
a/m.c > b/y.h: a/m.c:2
a/x.h > b/y.h: a/x.h:7
a/m.c > a/x.h: a/m.c:1
END
    ./walk list.tsv a/m.c includes view overview | grep -x 'a/x.h > b/y.h: a/x.h:7'
    [ "$(./walk list.tsv . includes view full)" = 'a/ > b/: a/m.c:2 a/x.h:7' ]
    inclmap site list.tsv -o site
    ./walk list.tsv a/m.c includes site-links yes 2>graph.dot
    grep -F '<title>b/y.h' "site/files/$(sed -n 's/.*label="[b/]*y.h".*URL="\([^"]*\)".*/\1/p' graph.dot)"
}

@test "a graph that is cut short keeps Doxygen's labels, and its numbers for a given Doxygen" {
    awk 'BEGIN { for (i = 0; i < 2000; i++) printf "h%d.h\th%d.h\n", i, i + 1
        print "h0.h\t<last.h>"; print "h0.h\t\"near.h\"\tx.h"; print "h1999.h\t\"far.h\"\tx.h" }' >list.tsv
    inclmap graph list.tsv --root h0.h --max-nodes 4 | grep 'label="far.h"'
    inclmap graph list.tsv --root h0.h --max-nodes 4 --doxygen-version 1.9.4 | grep 'Node2003 .label="last.h"'
}
