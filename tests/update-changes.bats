#!/usr/bin/env bats
# update leaves a fresh site alone, and changes only what an edit explains.
load common
load doxygen

# a.c includes c.h; d.h is there for an edit to add.
three_files() {
    source_file src/a.c "$@"
    source_file src/c.h '/** @file */'
    source_file src/d.h '/** @file */'
}

add_d() {
    echo '#include "d.h"' >>src/a.c
}

@test "the host's macros play no part, unless the compiler is asked for" {
    source_file src/w.h '#ifdef __STDC__' '#include <unistd.h>' '#endif' '#include <stddef.h>'
    source_file src/m.c '#include "w.h"'
    quick_doxyfile
    document
    is_left_alone --doxyfile Doxyfile
    run -1 inclmap update site/html --doxyfile Doxyfile --check --compiler "$CC"
    [[ $output == *"m_8c__incl: out of date: src/w.h now includes <unistd.h>"* ]]
    sed -i s/stddef/math/ src/w.h
    run -1 inclmap update site/html --doxyfile Doxyfile --check
    [[ $output == *"w_8h__incl: out of date: src/w.h now includes <math.h>"* ]]
    run -0 inclmap update site/html --doxyfile Doxyfile
    [ "$(grep -c "directory graphs.* await Doxygen" <<<"$output")" = 1 ]
    run ! grep unistd site/html/w_8h.html
}

@test "what \\cond and PREDEFINED hide stays hidden, with or without the Doxyfile" {
    three_files '#include "c.h"' '/// \cond' '#include "private.h"' '/// \endcond' \
        '/** @cond EXTRA */' '#include <extra.h>' '/** @endcond */' \
        '#ifndef DOCS' '#include <hidden.h>' '#else' '#include <shown.h>' '#endif'
    source_file src/private.h ''
    quick_doxyfile ENABLED_SECTIONS=EXTRA PREDEFINED=DOCS
    document
    is_left_alone --doxyfile Doxyfile
    is_left_alone src
    add_d
    sed -i 's/#include <shown.h>/&\n#include <more.h>\n#if 0\n#include <off.h>\n#endif/' src/a.c
    cp -Rp site/html bare
    catches_up --doxyfile Doxyfile
    inclmap update bare src
    same_but_headings bare fresh/html
    run -1 inclmap update bare src --check
    [[ $output == *"src/a.c: "*"--doxyfile, can tell whether it takes <hidden.h>"* ]]
}

keeps_filtered() {
    three_files '//USE "c.h"' '#include <math.h>'
    quick_doxyfile 'INPUT_FILTER="sed s,//USE,#include,"'
    document
    is_left_alone --doxyfile Doxyfile
    inclmap update site/html src --check
    cp -Rp site/html before
    touch src/c.h
    is_left_alone --doxyfile Doxyfile
    add_d
    run -1 inclmap update site/html --doxyfile Doxyfile --check
    [[ $output == "inclmap: src/a.c: has changed"*"filter"* ]]
    inclmap update site/html --doxyfile Doxyfile
    diff -r site/html before
}

@test "a file behind a filter is kept, and named once it changes" {
    keeps_filtered
}

@test "the newer Doxygen's times tell that too" {
    use_new_doxygen
    keeps_filtered
}

@test "a graph that the layout file hides stays hidden" {
    three_files '#include "c.h"'
    echo '<doxygenlayout version="1.0"><file><includes/><includegraph visible="yes"/>
        <includedbygraph visible="no"/></file></doxygenlayout>' >layout.xml
    quick_doxyfile LAYOUT_FILE=layout.xml
    document
    is_left_alone site/xml
    add_d
    cp -Rp site/html bare
    catches_up --doxyfile Doxyfile
    inclmap update bare src
    same_but_headings bare fresh/html
}

@test "a file's own commands hide its graphs or ask for them" {
    use_new_doxygen
    three_files '/** @file' ' * \includegraph */' '#include "c.h"'
    source_file src/c.h '/** @file' ' * @hideincludedbygraph */' '#include <math.h>'
    quick_doxyfile INCLUDE_GRAPH=NO
    document
    is_left_alone --doxyfile Doxyfile
    is_left_alone src
    add_d
    echo '#include <fenv.h>' >>src/d.h
    catches_up src
    sed -i 's/includegraph/hideincludedbygraph/' src/a.c
    sed -i 's/hideincludedbygraph/includegraph/' src/c.h
    catches_up --doxyfile Doxyfile
}

@test "letter case, IDL imports, a main page and no wrapping are as Doxygen has them" {
    use_new_doxygen
    three_files '#include "C.H"'
    source_file src/i.idl 'import "j.idl";' '#include "c.h"'
    source_file src/j.idl ''
    source_file src/intro.md '# Welcome'
    quick_doxyfile CASE_SENSE_NAMES=NO USE_MDFILE_AS_MAINPAGE=src/intro.md DOT_WRAP_THRESHOLD=0
    document
    is_left_alone site/xml
    touch src/*
    is_left_alone --doxyfile Doxyfile
    echo '#include "D.h"' | tee -a src/i.idl >>src/a.c
    catches_up --doxyfile Doxyfile
}

# The page's folding sections, each with its parts, and no id twice.
sections_in() {
    [ -z "$(grep -o ' id="dynsection[^"]*"' "$1" | sort | uniq -d)" ] &&
        grep 'dynsection-' "$1" | sed 's/dynsection-[0-9]*/dynsection/g'
}

folds_new_graphs() {
    three_files '#include "c.h"'
    quick_doxyfile HTML_DYNAMIC_SECTIONS=YES
    document
    echo '#include "d.h"' >>src/c.h
    echo '#include <math.h>' >>src/d.h
    catches_up --doxyfile Doxyfile
    for page in c_8h.html d_8h.html; do
        ours=$(sections_in site/html/$page)
        [ "$ours" = "$(sections_in fresh/html/$page)" ]
    done
}

@test "a new graph folds like its neighbours" {
    folds_new_graphs
}

@test "a new graph folds on the newer Doxygen's pages" {
    use_new_doxygen
    folds_new_graphs
}

@test "some of the sources change only their part, and another project's are refused" {
    small_project
    source_file other/src/tool.c '#include <math.h>'
    source_file other/src/else.c '#include "tool.c"'
    quick_doxyfile
    document
    is_left_alone src/a
    mkdir part && cp -R src/a part
    (cd part && inclmap update ../site/html . --check)
    run -1 env -C other inclmap update ../site/html .
    [[ $output == *"seem to be another project's"* ]]
    echo '#include "../Alone.h"' >>src/b/dup.h
    is_left_alone src/a
    catches_up src/b
}

@test "without a Doxyfile, excluded files stay out, and the limits and font stay" {
    small_project
    source_file src/internal/plan.h '#include "../b/dup.h"'
    source_file src/b/dup.h '#include "../bare.h"'
    quick_doxyfile EXCLUDE=src/internal MAX_DOT_GRAPH_DEPTH=1 DOT_FONTSIZE=14
    document
    is_left_alone src
    echo '#include <math.h>' | tee -a src/internal/plan.h >>src/b/dup.h
    echo '#include "b/dup.h"' >>src/tool.c
    catches_up src
}

@test "a graph that shows what the inputs cannot explain is kept" {
    three_files '/** @file */' '#include "c.h"'
    source_file more/undocumented.c '#include "../src/c.h"'
    quick_doxyfile EXTRACT_ALL=NO HIDE_UNDOC_RELATIONS=NO 'INPUT=src more'
    document
    echo '#include "c.h"' >>src/d.h
    run -1 inclmap update site/html src
    [[ $output == *"c_8h__dep__incl: kept"*"give --doxyfile"* ]]
    [ "$(grep -c '<area' site/html/c_8h__dep__incl.map)" = 3 ]
    catches_up --doxyfile Doxyfile
}

@test "a deleted file's graphs go, and come back with it" {
    three_files '#include "c.h"'
    echo '#include "d.h"' >>src/c.h
    quick_doxyfile
    document
    cp -Rp site/html before
    mv src/c.h .
    catches_up src
    run ! grep -E '<area|#include' site/html/c_8h.html
    mv c.h src
    inclmap update site/html src
    same_but_headings site/html before
}

@test "an edit bears on files that it did not touch, and can be undone, in undocumented headers too" {
    three_files '/** @file */' '#include "bare.h"' '#ifdef FEATURE' '#include "d.h"' '#endif'
    source_file src/bare.h '#ifdef DOCS' '#include <docs.h>' '#endif'
    echo '#define FEATURE' >>src/c.h
    quick_doxyfile EXTRACT_ALL=NO PREDEFINED=DOCS
    document
    cp -Rp site/html before
    for how in --doxyfile=Doxyfile src; do
        echo '#include "c.h"' >>src/bare.h
        catches_up "$how"
        grep d_8h site/html/a_8c__incl.map
        sed -i /c.h/d src/bare.h
        inclmap update site/html "$how"
        same_but_headings site/html before
    done
    echo '#include <math.h>' >>src/bare.h
    inclmap update site/html src
    sed -i /math/d src/bare.h
    document
    is_left_alone src
    echo '#include <math.h>' >>src/bare.h
    catches_up src
}

@test "pages without lists of includes get their graphs updated, and no lists" {
    three_files '#include "c.h"'
    quick_doxyfile SHOW_INCLUDE_FILES=NO
    document
    touch src/*
    is_left_alone --doxyfile Doxyfile
    sed -i s/c.h/d.h/ src/a.c
    catches_up --doxyfile Doxyfile
}

@test "an edit is found though it has an old time, or the site a new one" {
    three_files '#include "c.h"'
    quick_doxyfile
    document
    add_d
    touch -d '1 hour ago' src/a.c
    catches_up src
    sed -i /c.h/d src/a.c
    find site/html -type f -exec touch -d '1 hour' {} +
    catches_up src
}

@test "--root leaves the other graphs for a later run" {
    three_files '#include "c.h"'
    quick_doxyfile
    document
    add_d
    inclmap update site/html src --root a.c
    inclmap update site/html src --root a.c --check
    [ ! -e site/html/d_8h__dep__incl.png ]
    catches_up src
}

@test "the full view comes back without a Doxyfile, and follows edits made meanwhile" {
    small_project
    quick_doxyfile DOT_GRAPH_MAX_NODES=4 DOT_TRANSPARENT=YES DOT_FONTNAME=Unheard
    document
    cp -Rp site/html before
    inclmap update site/html src --view overview
    run ! cmp before/a_2dup_8h__incl.png site/html/a_2dup_8h__incl.png
    inclmap update site/html src --view full
    diff -r site/html before
    inclmap update site/html --doxyfile Doxyfile --view overview
    echo '#include <math.h>' >>src/b/dup.h
    inclmap update site/html src --view overview
    catches_up src
}

@test "the full view comes back after overviews that left no mark" {
    small_project
    quick_doxyfile
    document
    cp -Rp site/html before
    inclmap update site/html src --view overview
    rm -r site/html/.inclmap
    sed -i 's/ .*//' site/html/*.md5
    inclmap update site/html src
    same_but_headings site/html before
}

@test "a Doxyfile made on Windows has backslashes in its paths" {
    three_files '#include "c.h"'
    source_file outside/setup.h '#define READY'
    source_file docs/more.cfg 'STRIP_FROM_PATH=..\src' 'INCLUDE_PATH=..\outside'
    quick_doxyfile STRIP_FROM_PATH=src INCLUDE_PATH=outside
    document
    printf '%s\r\n' 'INPUT = ..\src' EXTRACT_ALL=YES '@INCLUDE = .\more.cfg' >docs/Doxyfile
    printf '%s\n' '#include <setup.h>' '#ifdef READY' '#include "d.h"' '#endif' >>src/a.c
    catches_up --doxyfile docs/Doxyfile
}

# bats test_tags=once
@test "in a browser, a page's list agrees with its graph, and a deleted file's graphs are gone" {
    need node
    need chromium
    [ -d "$SRCDIR/tests/browser/node_modules" ] || skip "needs npm ci in tests/browser"
    three_files '#include "c.h"' '#include "gone.h"' '#include "e.h"'
    source_file src/e.h '#include <math.h>'
    source_file src/gone.h '#include "e.h"'
    quick_doxyfile HTML_DYNAMIC_SECTIONS=YES
    document
    sed -i 's/"c.h"/"d.h"/' src/a.c
    rm src/gone.h
    inclmap update site/html --doxyfile Doxyfile
    CHROMIUM=$(command -v chromium) node "$SRCDIR/tests/browser/update.js" "$PWD/site/html"
}
