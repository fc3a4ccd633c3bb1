# A small project and real Doxygen, for the tests of Doxygen's files and of update.
DOXYGEN=doxygen

use_new_doxygen() {
    need_new_doxygen
    DOXYGEN=$NEW_DOXYGEN
}

# source_file PATH LINE...
source_file() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "${@:2}" >"$1"
}

# Namesakes, briefs, undocumented files, a system header and a file that nothing includes.
small_project() {
    source_file src/main.c '/** @file' ' * @brief The <b>main</b> "program" & more: a &lt; b. */' \
        '#include "a/dup.h"' '#include "b/dup.h"' '#include "bare.h"' '#include <stdio.h>'
    source_file src/a/dup.h '/// \file' "/// \\brief $(printf 'On and on %.0s' {1..9}) it goes, and on." \
        '#include "../b/dup.h"'
    source_file src/b/dup.h '/** @file */'
    source_file src/bare.h 'int bare;'
    source_file src/undocumented.c '/* @file */' '#include "bare.h"'
    source_file src/Alone.h '/** @file' " * @brief It's alone -- so far. */"
    source_file src/tool.c '/** @file */' '#include <string.h>'
}

# doxyfile SETTING...: write Doxyfile. Doxygen's output goes to site/.
doxyfile() {
    need doxygen
    printf '%s\n' INPUT=src RECURSIVE=YES OUTPUT_DIRECTORY=site HAVE_DOT=YES QUIET=YES WARNINGS=NO \
        GENERATE_LATEX=NO GENERATE_XML=YES XML_PROGRAMLISTING=NO SEARCHENGINE=NO \
        DIRECTORY_GRAPH=NO GENERATE_LEGEND=NO DOT_MULTI_TARGETS=YES "$@" >Doxyfile
}

# document [FOLDER [SETTING]...]: run Doxygen, into site/ or FOLDER.
document() {
    printf '%s\n' '@INCLUDE = Doxyfile' "OUTPUT_DIRECTORY=${1:-site}" "${@:2}" |
        "$DOXYGEN" - >>doxygen.log 2>&1
}

# The same with a dot that draws nothing, which leaves Doxygen's DOT files.
document_as_dot() {
    source_file no-dot/dot '#!/bin/sh'
    chmod +x no-dot/dot
    document "${1:-site}" "DOT_PATH=$PWD/no-dot" DOT_CLEANUP=NO
}

# same_dot OURS THEIRS: both folders have the same include graphs, byte for byte, and some.
same_dot() {
    local ours theirs
    ours=$(cd "$1" && find . -name '*.dot' -exec md5sum {} + | sort -k2)
    theirs=$(cd "$2" && find . -name '*.dot' -exec md5sum {} + | sort -k2)
    [ -n "$theirs" ] && diff <(echo "$ours") <(echo "$theirs")
}

# graphs_in FOLDER: each page's includes, headings, pictures and areas, with the graphs' files and sums.
graphs_in() {
    (cd "$1" &&
        grep -r --include='*.*html' -oE \
            '^<area.*|<code>#?i.*<br />|<img src="[^"]*" border|<iframe[^>]*>|class="zoom"|[A-Z][a-z]+ [^<>]*graph[^<>]*:</div>' . |
        sort -s -t: -k1,1 &&
        find . \( -name '*.md5' -o -name '*.map' -o -name '*incl*.png' -o -name '*incl*.svg' \) | sort &&
        find . -name '*.md5' | sort | xargs grep '')
}

# same_graphs FOLDER FOLDER
same_graphs() {
    diff <(graphs_in "$1") <(graphs_in "$2")
}

# same_but_headings FOLDER FOLDER: a site's first graph of a kind gets a heading in our own words.
same_but_headings() {
    diff <(graphs_in "$1" | grep -v ':</div>') <(graphs_in "$2" | grep -v ':</div>')
}

# without_graphs PAGE: the page with its includes and their graphs cut out.
without_graphs() {
    perl -0pe 's{<div class="textblock"><code>.*?</div>}{}s; s{<div class="textblock"><div [^>]*class="dynheader.*?class="center">.*?\n</div>\r?\n</div>(\r?\n</div>(?!<!--))?}{}gs' "$1"
}

# redrawn FOLDER: the graphs whose maps or pictures are newer than the file `stamp`.
redrawn() {
    find "$1" -name '*.png' -newer stamp -printf '%f\n' | sed 's/\.png$//' | sort | xargs
}

# Make everything in FOLDER older than the file `stamp`.
stamp() {
    find "$1" -type f -exec touch -d '2 minutes ago' {} +
    touch -d '1 minute ago' stamp
}

use_middle_doxygen() {
    [ -x "${MIDDLE_DOXYGEN:-}" ] || skip "needs MIDDLE_DOXYGEN"
    DOXYGEN=$MIDDLE_DOXYGEN
}

# quick_doxyfile SETTING...: every file gets a page, and our stand-in draws, through the cache.
quick_doxyfile() {
    doxyfile EXTRACT_ALL=YES DOT_NUM_THREADS=1 "DOT_PATH=$LIBEXEC" "$@"
}

# is_left_alone ARGUMENT...: update finds nothing to do in site/, says only that, and does nothing.
is_left_alone() {
    local before output
    before=$(find site/html -printf '%p %T@\n' | sort)
    output=$(inclmap update site/html "$@" --check 2>&1) && [[ $output != *$'\n'* ]] &&
        inclmap update site/html "$@" &&
        [ "$(find site/html -printf '%p %T@\n' | sort)" = "$before" ] && return
    echo "$output"
    return 1
}

# catches_up ARGUMENT...: site/ is out of date, and update gives it what a fresh run has.
catches_up() {
    rm -rf fresh && document fresh || return
    run -1 inclmap update site/html "$@" --check
    inclmap update site/html "$@" && same_but_headings site/html fresh/html &&
        inclmap update site/html "$@" --check
}
