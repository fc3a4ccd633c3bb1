#!/usr/bin/env bats
# What must never change: graphs in Doxygen's look, and what users of release 0.1.0 have.
# tests/golden and tests/released were written by that release.
load common

@test "our own golden list gives its DOT texts, and its maps at dot's coordinates" {
    inclmap build "$SRCDIR/tests/golden/list.tsv" -T map,dot -o out --root 'src/R&D <main>.c' --root src/util.h
    diff <(ls out) <(cd "$SRCDIR/tests/golden" && ls -- *.dot *.map)
    for dot in out/*.dot; do
        map=${dot%.dot}.map
        diff "$dot" "$SRCDIR/tests/golden/${dot#out/}"
        diff <(sed 's/ coords="[^"]*"//' "$map") "$SRCDIR/tests/golden/${map#out/}"
        diff <(grep -o ' coords="[^"]*"' "$map") <(dot -Tcmapx "$dot" | grep -o ' coords="[^"]*"')
    done
}

# Doxygen's DOT has its names escaped already, so the list above does not show this.
@test "the map's name is escaped" {
    echo 'digraph "<a-b> & \"c\"" { a }' >g.dot
    inclmap build g.dot -T map -o out
    [ "$(head -1 out/g.map)" = '<map id="&lt;a&#45;b&gt; &amp; &quot;c&quot;" name="&lt;a&#45;b&gt;_&amp;_&quot;c&quot;">' ]
    printf 'a-b.c\tb.h\n' | inclmap build - -T map -o out --root a-b.c
    [ "$(head -1 out/a-b_8c__incl.map)" = '<map id="a&#45;b.c" name="a&#45;b.c">' ]
}

# corpus_sum OPTION...: a checksum of all the corpus's DOT texts.
corpus_sum() {
    rm -rf out
    inclmap build -q "$SHARED/corpus/armnn-21.08.tsv" -T dot -o out "$@"
    (LC_ALL=C && cat out/*.dot) | sha256sum | cut -c1-16
}

# bats test_tags=once
@test "the corpus's DOT texts are those of 0.1.0, whole and cut short" {
    need_shared
    [ "$(corpus_sum)" = 7f325cf17bd23309 ]
    [ "$(corpus_sum --max-nodes 50 --doxygen-version 1.9.8)" = 2d7280bcc86ac38b ]
}

@test "a list written by 0.1.0 reads back whole, also by way of a detailed list" {
    inclmap list "$SRCDIR/tests/released/list.tsv" | diff - "$SRCDIR/tests/released/list.tsv"
    inclmap list --detail "$SRCDIR/tests/released/list.tsv" | inclmap list - | diff - "$SRCDIR/tests/released/list.tsv"
}

@test "the C examples of 0.1.0 compile and run" {
    compile print-map "$SRCDIR/tests/released/print-map.c"
    ./print-map | grep 'href=".util_8h.html"'
    compile overview "$SRCDIR/tests/released/overview.c"
    ./overview "$SRCDIR/examples/doxygen/src" main.c
    grep 'href="path_8h.html"' overview.map
}

@test "the calls of 0.1.0 on what an overview counts give what they gave" {
    compile reached "$SRCDIR/tests/released/reached.c"
    ./reached "$SRCDIR/tests/golden/list.tsv" 'src/R&D <main>.c' | diff - "$SRCDIR/tests/released/reached.txt"
}
