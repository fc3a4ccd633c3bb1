#!/usr/bin/env bats
# Seeded edits: update against a fresh run of Doxygen. SEED and ROUNDS choose others, or more.
load common
load doxygen

FILES='src/a/main.c src/a/one.h src/a/dup.h src/b/dup.h src/b/two.h src/b/three.h src/b/tool.c'

edit() {
    awk -v files="$FILES" -v seed="$1" -v "$2" -f "$SRCDIR/tests/update/edit.awk"
}

# follows_edits SEED SETTING...: one copy of the site is updated from the Doxyfile, one from XML.
follows_edits() {
    local seed=$((${SEED:-0} * 1000 + $1)) round
    mkdir -p src/a src/b
    source_file outside/outside.h '#define OUTSIDE'
    edit $seed fill=2
    quick_doxyfile EXTRACT_ALL=NO SOURCE_BROWSER=YES INCLUDE_PATH=outside 'PREDEFINED=DOCS LEVEL=2' \
        ENABLED_SECTIONS=ON "${@:2}"
    document
    is_left_alone --doxyfile Doxyfile
    is_left_alone src
    is_left_alone site/xml
    cp -Rp site/html second
    for round in $(seq "${ROUNDS:-3}"); do
        edit $((seed + 37 * round)) edits=3
        rm -rf fresh && document fresh
        inclmap update site/html --doxyfile Doxyfile
        same_but_headings site/html fresh/html
        inclmap update site/html --doxyfile Doxyfile --check
        inclmap update second fresh/xml
        same_but_headings second fresh/html
    done
}

@test "random edits end as a fresh run does" {
    follows_edits 1
}

@test "random edits end as a fresh run of the newer Doxygen does, with limits on graphs" {
    use_new_doxygen
    follows_edits 2 DOT_GRAPH_MAX_NODES=5 MAX_DOT_GRAPH_DEPTH=2
}

# bats test_tags=once
@test "random edits end as a fresh run of a Doxygen between the two does" {
    use_middle_doxygen
    follows_edits 3 EXTRACT_ALL=YES SOURCE_BROWSER=NO
}
