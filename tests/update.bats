#!/usr/bin/env bats
# inclmap update, against what Doxygen itself makes of the same sources.
load common
load doxygen

# One graph gains a node, two pages gain a graph, and one loses its only graph.
change_includes() {
    echo '#include "../Alone.h"' >>src/b/dup.h
    source_file src/tool.c '/** @file */'
}

# updates_like_doxygen SETTING...: from the Doxyfile, the sources alone, and new XML.
updates_like_doxygen() {
    rm -rf src site fresh
    small_project
    doxyfile "$@"
    document
    inclmap update site/html --doxyfile Doxyfile --check
    change_includes
    document fresh
    for input in --doxyfile=Doxyfile src fresh/xml; do
        rm -rf html && cp -R site/html html
        run -1 inclmap update html "$input" --check
        diff -r html site/html
        inclmap update html "$input"
        same_graphs html fresh/html
        inclmap update html "$input" --check
    done
}

follows_settings() {
    updates_like_doxygen
    updates_like_doxygen CREATE_SUBDIRS=YES CREATE_SUBDIRS_LEVEL=1 HTML_FILE_EXTENSION=.xhtml \
        CASE_SENSE_NAMES=NO DOT_TRANSPARENT=YES HTML_DYNAMIC_SECTIONS=YES
    updates_like_doxygen SHORT_NAMES=YES FULL_PATH_NAMES=NO EXTRACT_ALL=YES OUTPUT_LANGUAGE=German
    updates_like_doxygen DOT_IMAGE_FORMAT=svg CREATE_SUBDIRS=YES CREATE_SUBDIRS_LEVEL=0
}

@test "the pages get a fresh Doxygen run's graphs" {
    follows_settings
}

@test "the pages get a fresh run's graphs of the newer Doxygen" {
    use_new_doxygen
    follows_settings
}

# bats test_tags=once
@test "the pages get a fresh run's graphs of a Doxygen between the two" {
    use_middle_doxygen
    updates_like_doxygen CREATE_SUBDIRS=YES CREATE_SUBDIRS_LEVEL=0 HTML_DYNAMIC_SECTIONS=YES
}

redraws_only_changes() {
    small_project
    doxyfile
    document
    cp -R site/html before
    stamp site
    echo '#include <math.h>' >>src/a/dup.h
    run -0 inclmap update site/html --doxyfile Doxyfile
    [[ $output == *" 2 drawn, 3 unchanged, 0 failed"* ]]
    [ "$(redrawn site)" = "a_2dup_8h__incl main_8c__incl" ]
    [ "$(find site -type f -newer stamp ! -name journal | wc -l)" = 8 ]

    change_includes
    inclmap update site/html --doxyfile Doxyfile
    for page in before/*.html; do
        cmp <(without_graphs "$page") <(without_graphs "site/html/${page#*/}")
    done

    # Doxygen takes our pictures for its own, and redraws what is not as it would have it.
    stamp site
    document
    document fresh
    same_graphs site/html fresh/html
    [ "$(redrawn site | grep -c incl)" = 0 ]
    inclmap update site/html --doxyfile Doxyfile --max-depth 1
    run ! same_graphs site/html fresh/html
    document
    same_graphs site/html fresh/html
}

@test "only changed graphs are drawn, other bytes stay, and Doxygen can run again" {
    redraws_only_changes
}

@test "the same holds for the newer Doxygen" {
    use_new_doxygen
    redraws_only_changes
}

# widen FILE: give it a graph that needs zoom controls.
widen() {
    printf '#include <some_wide_name_%s.h>\n' {1..6} >>"$1"
}

same_svg() {
    for svg in "$2"/*/*/*incl*.svg; do
        diff <(sed 's/page0,1_//' "$1/${svg#"$2"/}") <(sed 's/page0,1_//' "$svg") || return
    done
}

keeps_zoom() {
    small_project
    doxyfile DOT_IMAGE_FORMAT=svg INTERACTIVE_SVG=YES CREATE_SUBDIRS=YES CREATE_SUBDIRS_LEVEL=0
    document
    # With no zoomable picture to learn from, Doxygen gets to draw it again.
    widen src/tool.c
    inclmap update site/html src
    grep -r some_wide_name_6 --include='tool*.svg' site/html
    inclmap update site/html src --check
    document
    grep -r zoomable --include='tool*.svg' site/html

    widen src/b/dup.h
    source_file src/tool.c '/** @file */' '#include "Alone.h"'
    inclmap update site/html --doxyfile Doxyfile
    document fresh
    same_graphs site/html fresh/html
    same_svg site/html fresh/html
}

@test "interactive SVG gains and loses its zoom controls" {
    keeps_zoom
}

@test "interactive SVG of the newer Doxygen" {
    use_new_doxygen
    keeps_zoom
}

@test "links through tag files are resolved, even without a Doxyfile" {
    small_project
    echo '<tagfile><compound kind="file"><name>ext.h</name><filename>ext_8h.html</filename></compound></tagfile>' >ext.tag
    echo '#include <ext.h>' >>src/main.c
    doxyfile CREATE_SUBDIRS=YES CREATE_SUBDIRS_LEVEL=0 TAGFILES=ext.tag=../../extdocs EXT_LINKS_IN_WINDOW=YES
    document
    echo '#include <ext.h>' >>src/b/dup.h
    document fresh
    cp -R site/html bare
    inclmap update bare src
    same_graphs bare fresh/html
    cp -R site/html html
    inclmap update site/html --doxyfile Doxyfile
    same_graphs site/html fresh/html
    inclmap update html fresh/xml
    same_graphs html fresh/html
    grep -F '<area shape="rect" target="_blank" href="../../../../extdocs/ext_8h.html"' html/*/*/b_2dup_8h.html
}

@test "a file without a page is reported and gets no link; a new namesake renames nothing" {
    small_project
    doxyfile
    document
    source_file src/new/Alone.h '/** @file */'
    printf '#include "%s"\n' new/Alone.h Alone.h >>src/tool.c
    run -0 inclmap update site/html --doxyfile Doxyfile
    [ "${lines[0]}" = "inclmap: src/new/Alone.h: has no page yet" ]
    [ "$(grep -c '^<area' site/html/tool_8c.html)" = 4 ]
    [ "$(grep '^<area' site/html/tool_8c.html | grep -o 'href="[^"]*"')" = 'href="Alone_8h.html"' ]
}

@test "the node limit is found without a Doxyfile, and a graph too big for Doxygen is added on request" {
    source_file src/hub.h '/** @file */'
    for n in 1 2 3; do
        source_file src/f$n.h '/** @file */' '#include "hub.h"' "#include \"g$n.h\""
        source_file src/g$n.h '/** @file */' "#include <s$n.h>" "#include <t$n.h>"
    done
    doxyfile DOT_GRAPH_MAX_NODES=3
    document
    [ ! -e site/html/hub_8h__dep__incl.png ]
    cp -R site/html before
    inclmap update site/html src --check
    inclmap update site/html src --max-nodes 4
    [ "$(grep -c '<area.*href="f[123]_8h.html"' site/html/hub_8h.html)" = 3 ]
    inclmap update site/html src
    diff -r site/html before
    echo '#include <u.h>' >>src/g1.h
    sed -i /s2.h/d src/g2.h
    document fresh
    inclmap update site/html src
    same_graphs site/html fresh/html
}

@test "a site built without dot gets its graphs" {
    small_project
    doxyfile
    document site HAVE_DOT=NO
    document fresh
    inclmap update site/html --doxyfile Doxyfile
    same_but_headings site/html fresh/html
}

@test "--view overview replaces the graphs, and the way back restores them with their tooltips" {
    small_project
    doxyfile
    document
    cp -R site/html before
    inclmap update site/html --doxyfile Doxyfile --view overview
    run ! cmp before/main_8c__incl.map site/html/main_8c__incl.map
    grep '<area.*href="a_2dup_8h.html"' site/html/main_8c.html
    inclmap update site/html --doxyfile Doxyfile --view overview --check
    inclmap update site/html --doxyfile Doxyfile
    diff -r site/html before
}

@test "a site with CRLF line ends is current, and keeps them" {
    small_project
    doxyfile
    document
    sed -i 's/$/\r/' site/html/*.html site/html/*.map
    inclmap update site/html --doxyfile Doxyfile --check
    change_includes
    inclmap update site/html --doxyfile Doxyfile
    run ! grep -v $'\r$' site/html/main_8c.html site/html/Alone_8h.html
    document fresh
    diff <(graphs_in site/html | tr -d '\r') <(graphs_in fresh/html)
}

@test "wrong usage, and folders that are no site of these sources" {
    small_project
    doxyfile
    document
    run -2 inclmap update
    run -2 inclmap update site/html
    run -1 inclmap update absent src
    [ ! -e absent ]
    run -1 inclmap update site src
    [[ $output == "inclmap: site: not a Doxygen site"* ]]
    run -1 inclmap update html --doxyfile Doxyfile
    [[ $output == *"; the Doxyfile puts its pages in site/html" ]]
    printf 'other.c\tother.h\n' >list.tsv
    run -1 inclmap update site/html list.tsv
    [[ $output == *"none of its files"*"is among the inputs" ]]
    sed -i 's/__incl\.png/__incl.jpg/' site/html/*.html
    run -1 inclmap update site/html src
    [[ $output == *"its pictures are jpg"* ]]
}
