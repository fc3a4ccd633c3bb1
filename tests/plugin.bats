#!/usr/bin/env bats
# cmapx_incl and png_incl in stock dot.
load common
load lists

with_plugin() (
    eval "$(inclmap env)"
    dot "$@"
)

# attribute MAP AREA-NUMBER NAME
attribute() {
    xmllint --xpath "string(//area[$2]/@$3)" "$1"
}

rectangles() {
    sed -n 's/.*shape="rect".*coords="\([^"]*\)".*/\1/p' "$@"
}

# on_boxes GRAPH [DOT-OPTION]...: each area's middle and inner corners are red, and around it is not.
on_boxes() {
    local count=0 left top right bottom
    with_plugin -Nstyle=filled -Ncolor=red -Nlabel= -Gpad=0.2 -Tpng_incl -o boxes.png -Tcmapx_incl -o boxes.map "$@"
    compile_png_tool pixel
    while IFS=, read -r left top right bottom; do
        [ "$("$BATS_FILE_TMPDIR/pixel" boxes.png $((left + 2)) $((top + 2)) $((right - 3)) $((bottom - 3)) \
            $((left - 4)) $((top + 2)) $((right + 3)) $((bottom - 3)) | xargs)" = 'ff0000 ff0000 ffffff ffffff' ] || return
        count=$((count + 1))
    done < <(rectangles boxes.map)
    [ $count = 3 ]
}

# Everything that dot can draw.
varied_graph() {
    cat <<'END'
digraph varied {
  label="Größe"; subgraph cluster_a { style=filled; color=lightgrey; label=<<i>in</i> <u>it</u>>; a; b }
  a [shape=ellipse, style="filled,dashed", fillcolor="#ff000080"]; b [shape=record, label="{x|{y|z}}"];
  c [style=filled, fillcolor="yellow:blue"]; d [shape=cylinder, penwidth=3]; e [style=rounded, shape=box];
  f [shape=plain, label=<<table><tr><td bgcolor="pink">one</td><td><b>two</b></td></tr></table>>];
  a -> b [label=one, style=dotted]; b -> c [arrowhead=odot, color="red:green"]; c -> c; c -> d -> e -> f -> a;
}
END
}

@test "the golden maps come out of stock dot" {
    use_golden_fonts
    for graph in "$SHARED"/golden/*.dot; do
        with_plugin -Tcmapx_incl "$graph" -o "$(basename "$graph" .dot).map"
    done
    same_as_golden .
}

@test "each visible node gets one rectangle where dot has it, and an edge gets none" {
    echo 'digraph { node [shape=box]; a [URL=a]; b [id=mine]; c [style=invis]; d [tooltip=t];
        a -> b [URL=e, tooltip=e]; b -> c -> d }' >g.dot
    with_plugin -Tcmapx_incl g.dot >g.map
    [ "$(grep -o ' id="[^"]*"' g.map | tail -n +2 | xargs)" = 'id=node1 id=node2 id=node4' ]
    [ "$(wc -l <g.map)" = 5 ]
    dot -Tcmapx -NURL=x -Grankdir=LR g.dot | grep 'id="\(node.\|mine\)"' | rectangles >stock
    with_plugin -Tcmapx_incl -Grankdir=LR g.dot | rectangles | diff stock -
}

@test "each linked cell of a table gets dot's rectangle, before the node's" {
    echo 'digraph { t [shape=plain, URL="t.html", label=<<table><tr><td href="one.html">one</td><td>none</td>
        <td href="two.html?a&amp;b" target="_top">two</td></tr></table>>] }' >g.dot
    with_plugin -Tcmapx_incl g.dot >g.map
    diff <(dot -Tcmapx g.dot | rectangles) <(rectangles g.map)
    [ "$(attribute g.map 1 href) $(attribute g.map 2 href) $(attribute g.map 3 href)" = 'one.html two.html?a&b t.html' ]
    [ "$(attribute g.map 2 title), $(attribute g.map 2 target), $(attribute g.map 3 title)" = 'two, _top, one none two' ]
    with_plugin -Tcmapx_incl -Gmap_style=html g.dot | grep 'href="one.html" title="one" alt="one"'
}

@test "after inclmap env our formats work from make and scripts, and other calls go on unchanged" {
    echo 'digraph { a }' >g.dot
    mkdir other
    # shellcheck disable=SC2016 # for the script
    printf '#!/bin/sh\necho "other ${GVBINDIR-unharmed} $*"\n' >other/dot
    chmod +x other/dot
    PATH=$PWD/other:$PATH
    eval "$(inclmap env)"
    eval "$(inclmap env)"
    printf 'g.map:\n\tdot -T cmapx_incl g.dot -o g.map\n' | make -f -
    sh -c 'dot -Tcmapx_incl g.dot' | cmp - g.map
    neato -Tcmapx_incl g.dot | grep '<area'
    [ "$(dot -Tsvg 'a b')" = 'other unharmed -Tsvg a b' ]
    [ "$(dot -Tcmapx_incl -c)" = 'other unharmed -Tcmapx_incl -c' ]
    [ ! -x "${OTHER_DOT:-}" ] || env -u LD_LIBRARY_PATH "$OTHER_DOT" -Tsvg g.dot | grep '</svg>'
}

@test "odd names give well-formed XML, one area a line, and come back unchanged" {
    copy_case odd-names
    with_plugin -Tcmapx_incl escapes.dot >g.map
    [ "$(grep -c '^<area .*/>$' g.map)" = 5 ]
    [ "$(xmllint --xpath 'string(/map/@name)' g.map)" = 'my_dir/r&d.c' ]
    [ "$(attribute g.map 1 href)" = 'p.html?x=1&y=2' ]
    [ "$(attribute g.map 1 title)" = 'a < b && "c"' ]
    [ "$(attribute g.map 2 title)" = 'R&D; then AT&T;' ]
    [ "$(attribute g.map 3 title)" = 'odd &; pair' ]
    [ "$(attribute g.map 4 title)" = 'dir\Name.h' ]
    [ "$(attribute g.map 5 title)" = long/name.h ]
}

@test "bytes that XML cannot hold never reach the map" {
    printf 'digraph "g\xff" { a [URL="u\xfe\x01&x;", tooltip="two\nlines \x02 &#0; \xed\xa0\x80"] }' >g.dot
    with_plugin -Tcmapx_incl g.dot >g.map
    xmllint --noout g.map
    [ "$(wc -l <g.map)" = 3 ]
}

@test "areas lie on their boxes under dpi, size and rotation, and in a shrunk picture" {
    echo 'digraph { node [shape=box]; a -> b [style=invis]; a -> c [style=invis] }' >g.dot
    on_boxes g.dot
    on_boxes g.dot -Gdpi=192
    on_boxes g.dot -Gsize=1,1
    on_boxes g.dot -Grotate=90
    echo 'digraph { node [shape=box]; nodesep=200; a; b; c }' >wide.dot
    on_boxes wide.dot
    [ "$(rectangles boxes.map | tail -1 | cut -d, -f3)" -gt 32600 ]
}

@test "map_style=html gives alt text to links alone, and a name to a graph that has none" {
    echo 'digraph { map_style=html; a [URL="a b.html"]; b }' | with_plugin -Tcmapx_incl >g.map
    grep -E '^<map id="(graph[0-9a-f]+)" name="\1">$' g.map
    grep 'href="a%20b.html" alt="a" ' g.map
    [ "$(grep -c alt= g.map)" = 1 ]
    run -1 with_plugin -Tcmapx_incl -Gmap_style=other <<<'digraph { a }'
    [[ $output == *"map_style must be doxygen or html"* ]]
}

@test "png_incl has the pixels of png, and leaves png alone" {
    varied_graph >g.dot
    convert -size 30x30 gradient: PNG32:logo.png
    for option in -Gdpi={96,200} -Gbgcolor={transparent,#00000040} -Grotate=90 -Gsize=2,2 -Nimage=logo.png; do
        dot -Tpng "$option" g.dot >stock.png
        with_plugin -Tpng_incl "$option" g.dot >ours.png
        pixels_within 999 stock.png ours.png
    done
    with_plugin -Tpng -Nimage=logo.png g.dot | cmp - stock.png
}

@test "a picture too large for one band has them too" {
    dense_list 14 | inclmap graph - --root h13.h >g.dot
    local options=(-Gnodesep=6 -Granksep=2.5 -Gdpi=130 g.dot)
    dot -Tpng "${options[@]}" >stock.png
    with_plugin -Tpng_incl "${options[@]}" >ours.png
    with_plugin -Tpng_incl -Gpalette=true "${options[@]}" >palette.png
    [ "$(od -An -tu4 --endian=big -j16 -N8 stock.png | awk '{ print ($1 * $2 > 24e6) }')" = 1 ]
    pixels_within 999 stock.png ours.png
    pixels_within 35 stock.png palette.png
}

@test "palette pictures are within 35 dB of dot's, transparency kept, in every look" {
    { dense_list 12 && small_list; } >list.tsv
    inclmap build list.tsv -o old -T dot,png
    inclmap build list.tsv -o new -T dot,png --doxygen-version 1.18
    inclmap build list.tsv -o overview -T dot,png --view overview
    for graph in */*.dot; do
        dot -Tpng "$graph" -o stock.png
        pixels_within 35 stock.png "${graph%.dot}.png"
        [ "$(od -An -tu1 -j25 -N1 "${graph%.dot}.png")" -eq 3 ]
    done
    varied_graph >g.dot
    pixels_within 35 <(dot -Tpng g.dot) <(with_plugin -Tpng_incl -Gpalette=true g.dot)
}

@test "in the other generation of Graphviz the plugin fails with a message" {
    [ -x "${OTHER_DOT:-}" ] || skip "needs OTHER_DOT"
    stock=$(env -u LD_LIBRARY_PATH "$OTHER_DOT" -v -Tsvg </dev/null 2>&1 | sed -n 's/^libdir = "\(.*\)"/\1/p')
    eval "$(inclmap env)"
    ours=${PATH%%:*}/inclmap-plugins
    mkdir plugins
    cp -Rs "$stock"/lib* plugins
    cp "$ours"/../libgvplugin_incl.so plugins/libgvplugin_incl.so.0
    for registry in "$stock"/config*; do
        { cat "$registry" && sed -n 's/^[^ ]*libgvplugin_incl[^ ]*/libgvplugin_incl.so.0/; /^libgvplugin_incl/,$p' "$ours"/config*; } \
            >"plugins/${registry##*/}"
    done
    for format in cmapx_incl png_incl; do
        # The plugin may have been built with AddressSanitizer, and that dot was not.
        ASAN_OPTIONS=verify_asan_link_order=0:detect_leaks=0 GVBINDIR=$PWD/plugins run ! "$OTHER_DOT" -T$format -o out <<<'digraph { a -> b }'
        [[ $output == *"the inclmap plugin was built for Graphviz "*"; rebuild inclmap"* ]]
    done
}
