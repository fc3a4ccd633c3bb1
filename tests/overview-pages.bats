#!/usr/bin/env bats
# Overviews on Doxygen's pages and in fragments, in Chromium. Run `npm ci` in tests/browser first.
# bats file_tags=once
load common
load doxygen

AWESOME=/usr/share/doxygen-awesome-css

# Chains that are too wide for a narrow column either way round, and a folder to fold.
wide_project() {
    local i
    mkdir -p src/net
    for i in $(seq 10 49); do
        source_file "src/net/part$i.h" '/** @file */'
        echo "#include \"part$i.h\""
    done >parts
    source_file src/net/all.h '/** @file */' "$(<parts)"
    for i in {1..4}{1..4}; do
        source_file "src/a_header_of_a_chain_$i.h" '/** @file */'
        [ "$i" -gt 40 ] || echo "#include \"a_header_of_a_chain_$((i + 10)).h\"" >>"src/a_header_of_a_chain_$i.h"
    done
    echo '#include "net/all.h"' >>src/a_header_of_a_chain_41.h
    source_file src/main.c '/** @file */' '#include "a_header_of_a_chain_1'{1..4}'.h"' \
        '#include <stdio.h>' '#include <string.h>' '/** Runs. */' 'int main(void);'
}

# overview_site FOLDER SETTING...: the short route, in which Doxygen draws no include graph.
overview_site() {
    [ -d src ] || wide_project
    doxyfile GENERATE_XML=NO "OUTPUT_DIRECTORY=$1" "${@:2}"
    document "$1" INCLUDE_GRAPH=NO INCLUDED_BY_GRAPH=NO
    inclmap update -q "$1/html" --doxyfile Doxyfile --view overview
}

# browse CHECK ARGUMENT...: run that check of tests/browser/overview.js.
browse() {
    need node
    need chromium
    [ -d "$SRCDIR/tests/browser/node_modules" ] || skip "needs npm ci in tests/browser"
    CHROMIUM=$(command -v chromium) node "$SRCDIR/tests/browser/overview.js" "$@"
}

page() {
    find "$1" -name main_8c.html
}

@test "a folded box leads to its files by mouse, touch and keyboard, and the key is one click away" {
    overview_site old HTML_DYNAMIC_SECTIONS=YES
    use_new_doxygen
    overview_site png
    overview_site svg DOT_IMAGE_FORMAT=svg INTERACTIVE_SVG=YES CREATE_SUBDIRS=YES
    inclmap build -q src --root main.c --view overview --width 700 -T html -o png/html/parts \
        --url-template '../{page}.html'
    printf '<!DOCTYPE html><meta charset="utf-8"><title>Fragment</title>%s' \
        "$(<png/html/parts/main_8c__incl.html)" >png/html/parts/page.html
    browse folded "$(page old)" "$(page png)" "$(page svg)" png/html/parts/page.html
}

@test "the picture fills no more than the column, whichever panels and theme the site has" {
    [ -d $AWESOME ] || skip "needs doxygen-awesome-css"
    overview_site plain
    overview_site tree GENERATE_TREEVIEW=YES TREEVIEW_WIDTH=600
    overview_site awesome GENERATE_TREEVIEW=YES \
        "HTML_EXTRA_STYLESHEET=$AWESOME/doxygen-awesome.css $AWESOME/doxygen-awesome-sidebar-only.css"
    use_new_doxygen
    overview_site panels
    overview_site narrow TREEVIEW_WIDTH=500 DOT_IMAGE_FORMAT=svg
    browse column {plain,tree,awesome,panels,narrow}/html/main_8c.html
    width() { identify -format %w "$1/html/main_8c__incl.png"; }
    [ "$(width plain)" -gt "$(width panels)" ]
    doxyfile
    inclmap update -q plain/html --doxyfile Doxyfile --view overview --width 400
    [ "$(width plain)" -le 400 ]
}

@test "the picture is dark when the page is, as PNG and as interactive SVG" {
    [ -d $AWESOME ] || skip "needs doxygen-awesome-css"
    local svg=(DOT_IMAGE_FORMAT=svg INTERACTIVE_SVG=YES) theme=HTML_EXTRA_STYLESHEET=$AWESOME/doxygen-awesome.css
    overview_site awesome "$theme"
    use_new_doxygen
    overview_site awesome-svg HTML_COLORSTYLE=LIGHT "$theme" "${svg[@]}"
    overview_site auto
    overview_site toggle HTML_COLORSTYLE=TOGGLE "${svg[@]}"
    echo 'body, div { background: white; color: black }' >white.css
    overview_site light HTML_EXTRA_STYLESHEET=white.css
    overview_site dark HTML_COLORSTYLE=DARK
    browse dark {awesome,awesome-svg,auto,toggle}/html/main_8c.html=both \
        light/html/main_8c.html=light dark/html/main_8c.html=dark
}
