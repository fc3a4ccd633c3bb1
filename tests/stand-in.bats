#!/usr/bin/env bats
# inclmap-dot, by itself and under Doxygen.
load common
load lists

plain_graph() {
    echo 'digraph g { a [URL="a.html"]; a -> b [tooltip=t]; subgraph cluster_c { URL=c; b } }' >"$1"
}

@test "both of Doxygen's calling forms give dot's pixels and map" {
    plain_graph g.dot
    dot -Tpng -o stock.png -Tcmapx -o stock.map g.dot
    "$LIBEXEC/dot" g.dot -Tpng -o a.png
    "$LIBEXEC/dot" -Tcmapx -o a.map g.dot
    INCLMAP_NO_CACHE=1 "$LIBEXEC/dot" g.dot -Tpng -o b.png -Tcmapx -o b.map
    "$LIBEXEC/dot" -Tpng -Tcmapx -O g.dot
    for picture in a.png b.png g.dot.png; do compare -metric AE stock.png $picture null:; done
    for map in a.map b.map g.dot.cmapx; do cmp stock.map $map; done
}

@test "a picture and its map, asked for apart, are laid out once" {
    plain_graph g.dot
    inclmap-dot g.dot -Tpng -o g.png
    LD_DEBUG=files inclmap-dot g.dot -Tcmapx -o g.map 2>loaded
    grep libc.so loaded
    run ! grep libgvc loaded
    [ -s g.map ]
}

@test "a call from Doxygen also draws the graphs that wait behind it, into the cache alone" {
    mkdir html
    small_list | inclmap build - -o html -T dot
    echo 'digraph { b -> }' >html/main_broken.dot
    run -0 inclmap-dot html/main_8c__incl.dot -Tpng -o html/main_8c__incl.png
    [ -z "$output" ]
    [ "$(echo html/*.png)" = html/main_8c__incl.png ]
    LD_DEBUG=files inclmap-dot html/util_8h__incl.dot -Tpng -o ahead.png 2>loaded
    run ! grep libgvc loaded
    INCLMAP_NO_CACHE=1 inclmap-dot html/util_8h__incl.dot -Tpng -o alone.png
    cmp ahead.png alone.png
}

@test "every SVG of a batch equals that of a dot of its own" {
    echo 'digraph a { a -> b }' >a.dot
    echo 'digraph b { c -> d }' >b.dot
    inclmap-dot -Tsvg -Tpdf -O a.dot b.dot
    dot -Tsvg b.dot | cmp - b.dot.svg
    [ "$(head -c 4 b.dot.pdf)" = %PDF ]
}

@test "include graphs get cmapx_incl, and a palette unless INCLMAP_LOSSLESS" {
    small_list | inclmap graph - --root main.c | sed 's/solid"/&,tooltip=" "/' | tee x__incl.dot >other.dot
    inclmap-dot -Tpng -Tcmapx -O x__incl.dot other.dot
    grep poly other.dot.cmapx
    diff <(grep -v poly other.dot.cmapx) x__incl.dot.cmapx
    [ "$(identify -format '%[png:IHDR.color-type-orig]' x__incl.dot.png)" = 3 ]
    INCLMAP_LOSSLESS=1 inclmap-dot -Tpng -O x__incl.dot
    cmp x__incl.dot.png other.dot.png
}

@test "the map of a shrunk picture lies inside it, and that of png:gd is left whole" {
    echo 'digraph { nodesep=250; node [shape=box, URL=x]; a; b; c }' >g.dot
    right_edge() { grep -o 'coords="[^"]*' g.map | cut -d, -f3 | sort -n | tail -1; }
    for format in png png:gd; do
        inclmap-dot g.dot -T$format -o g.png
        inclmap-dot g.dot -Tcmapx -o g.map
        width=$(od -An -j16 -N4 -tu4 --endian=big g.png)
        [ "$(right_edge)" -le "$width" ]
        [ "$(right_edge)" -gt $((width - 10)) ]
    done
}

@test "other calls go to the real dot" {
    plain_graph g.dot
    [ "$(inclmap-dot -V 2>&1)" = "$(dot -V 2>&1)" ]
    [ "$(inclmap-dot -Tplain <g.dot)" = "$(dot -Tplain g.dot)" ]
    inclmap-dot -Tcmapx g.dot -o /dev/stdout | diff - <(dot -Tcmapx g.dot)
    inclmap-dot -Grankdir=LR -Tcmapx -O g.dot
    dot -Grankdir=LR -Tcmapx g.dot | cmp - g.dot.cmapx
}

@test "the real dot is never the stand-in, a copy of it or a wrapper around it" {
    version=$(dot -V 2>&1)
    cp "$LIBEXEC/dot" copy
    printf '#!/bin/sh\nexec inclmap-dot "$@"\n' >wrapper
    chmod +x wrapper
    for program in "$LIBEXEC/dot" "$PWD/copy" "$PWD/wrapper"; do
        [ "$(INCLMAP_DOT=$program PATH=$LIBEXEC:$PATH timeout 20 dot -V 2>&1)" = "$version" ]
    done
}

@test "a bad file in a batch costs only itself" {
    plain_graph a.dot
    echo 'digraph b { b -> }' >b.dot
    plain_graph c.dot
    run -1 inclmap-dot -Tpng -O a.dot b.dot missing.dot c.dot
    [[ $output == *"b.dot"*"syntax error"* ]]
    [[ $output == *"missing.dot: No such file"* ]]
    cmp a.dot.png c.dot.png
}

@test "Graphviz's warnings come again on a hit" {
    echo 'digraph { a [color=nonesuch] }' >g.dot
    for _ in miss hit; do
        run -0 inclmap-dot -Tpng -O g.dot
        [[ $output == *nonesuch* ]]
    done
}

# same_site_as_stock DOXYGEN: on a real library, every page has stock dot's links and rectangles.
same_site_as_stock() {
    mkdir notes
    printf '/** @page p P\n@dot\ndigraph { a [URL="\\ref p"]; a -> b }\n@enddot\n*/\n' >notes/page.h
    printf 'struct A { void f() { g(); } void g() {} };\nstruct B : A { A a; };\n' >>notes/page.h
    for way in stock stand-in; do
        "$1" - >$way.log 2>&1 <<EOF
INPUT = notes $(pkg-config --variable=includedir libxml-2.0)/libxml2/libxml/xmlstring.h
INPUT += $(pkg-config --variable=includedir libxml-2.0)/libxml2/libxml/xmlversion.h $SRCDIR/tools/commands/dot
OUTPUT_DIRECTORY = $way
EXTRACT_ALL = YES
HAVE_DOT = YES
CALL_GRAPH = YES
GENERATE_LATEX = NO
QUIET = YES
DOT_PATH = $([ $way = stock ] || echo "$LIBEXEC")
EOF
        (cd $way/html && grep -E '<area shape="rect"|<img' ./*.html | sort) >$way.areas
    done
    diff stock.areas stand-in.areas
    for kind in __incl inherit__graph coll__graph cgraph inline_dotgraph; do
        grep -q "<img.*$kind" stand-in.areas
    done
    inclmap cache stats | grep '^entries: [1-9]'
}

@test "Doxygen 1.9.4 builds the same pages through the stand-in" {
    need doxygen
    same_site_as_stock doxygen
}

@test "Doxygen 1.18 builds the same pages through the stand-in" {
    need_new_doxygen
    same_site_as_stock "$NEW_DOXYGEN"
}
