#!/usr/bin/env bats
# The installed library, through pkg-config.
load common
load lists

setup_file() {
    compile "$BATS_FILE_TMPDIR/draw" "$SRCDIR/tests/render/draw.c"
    compile "$BATS_FILE_TMPDIR/growth" "$SRCDIR/tests/render/growth.c"
    PATH=$BATS_FILE_TMPDIR:$PATH
}

@test "examples/print-map.c prints the map that the tool writes" {
    compile print-map "$SRCDIR/examples/print-map.c"
    printf 'src/main.c\t"util.h"\tsrc/util.h\nsrc/util.h\t<stdio.h>\n' | inclmap build - -o out
    ./print-map | cmp - out/main_8c__incl.map
}

@test "examples/overview.c scans, edits the cgraph and draws in a context of its own" {
    compile overview "$SRCDIR/examples/overview.c"
    ./overview "$SRCDIR/examples/doxygen/src" main.c
    grep '>What it includes<' overview.svg
    grep 'href="path_8h.html" alt="path.h"' overview.map
    [ "$(identify -format %m overview.png)" = PNG ]
    run -1 ./overview "$SRCDIR/examples/doxygen/src" absent.c
    [ "$output" = "overview: absent.c: no such file among the inputs" ]
}

@test "the header compiles alone as C99 and as C++" {
    need g++
    echo '#include <inclmap.h>' >user.c
    # shellcheck disable=SC2046 # flags are words
    $CC -std=c99 -Wall -Werror -fsyntax-only $(pkg-config --cflags inclmap) user.c
    # shellcheck disable=SC2046
    g++ -x c++ -Wall -Werror -fsyntax-only $(pkg-config --cflags inclmap) user.c
}

@test "a failed render names its cause, prints nothing and spoils no later one" {
    small_list | inclmap graph - --root main.c >good.dot
    draw map,png,svg good.dot
    mkdir alone && mv good.dot.* alone
    printf 'digraph {\n a -> }' >syntax.dot
    printf 'digraph { a [label="open' >string.dot
    printf 'digraph { /* open' >comment.dot
    printf 'digraph { a [label=<<b>open' >markup.dot
    printf 'digraph { a } digraph { b }' >two.dot
    printf 'digraph { a [shape=record, label="{"] }' >record.dot
    : >empty.dot
    for bad in syntax string comment markup two record empty; do
        run -1 --separate-stderr draw map,png,svg $bad.dot good.dot
        # shellcheck disable=SC2154 # run sets it
        [[ -z $output && $stderr == "$bad.dot: "?* && $stderr != *$'\n'* ]]
        for format in map png svg; do cmp good.dot.$format alone/good.dot.$format; done
        rm good.dot.*
    done
    run -1 draw gif,map good.dot
    [[ $output == "good.dot: unknown format 'gif'; the formats are map, "* ]]
    cmp good.dot.map alone/good.dot.map
}

@test "a file that cannot be saved is an error, and the program goes on" {
    echo 'digraph { a }' >g.dot
    mkdir g.dot.png
    run -1 draw png,map g.dot
    [[ $output == "g.dot: g.dot.png: "* ]]
    [ -s g.dot.map ]
}

@test "an SVG's tooltips come back unchanged" {
    printf 'a.c\tb.h\nb.h\t\t\ttooltip=%s\n' 'A & b &lt; R&D; C:\Net' | inclmap graph - --root a.c >g.dot
    draw svg g.dot
    [ "$(xmllint --nonet --xpath 'string((//@*[local-name()="title"])[2])' g.dot.svg)" = 'A & b &lt; R&D; C:\Net' ]
}

@test "a picture's bytes do not depend on where in memory it is drawn" {
    compile repeat "$SRCDIR/tests/render/repeat.c"
    [ "$(./repeat png-palette 3000)" = 0 ]
    [ "$(./repeat png 3000)" = 0 ]
}

# grows_by_less BYTES ARGUMENT...: from the second tenth of the graphs to the last.
grows_by_less() {
    growth "${@:2}" >heap
    [ "$(wc -l <heap)" = 10 ]
    [ $(($(tail -1 heap) - $(sed -n 2p heap))) -lt "$1" ]
}

@test "10,000 graphs, with failures among them, leave the heap as it was" {
    grows_by_less 50000 10000 101 1.9.8
    # Names that never repeat fill the store of measured text, which ends at 16 MB.
    grows_by_less 17000000 20000 20000 1.9.8
    # Graphviz 2.42 loses a copy of each record's label, which is 32 bytes at least.
    old_graphviz || grows_by_less 50000 10000 101 1.9.4
    grows_by_less $((8000 * 4 * 32)) 10000 101 1.9.4
}
