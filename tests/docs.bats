#!/usr/bin/env bats
# The manual is true: its commands run, and its pages cover the programs and the library.
# shellcheck disable=SC2016 # backticks and dollars in patterns
load common

# run_console FILE: run each `$ command` of a page, which must print the lines that follow it.
run_console() {
    local line command='' expected='' count=0
    while IFS= read -r line; do
        if [[ -n $command && ($line == '$ '* || $line == '```') ]]; then
            diff <(printf %s "$expected") <(bash -c "$command" 2>&1 </dev/null) || return
            command='' expected='' count=$((count + 1))
        fi
        if [[ $line == '$ '* ]]; then
            command=${line#'$ '}
        elif [ -n "$command" ]; then
            expected+=$line$'\n'
        fi
    done <"$1"
    [ $count -gt 0 ]
}

# run_blocks FILE: run the page's sh blocks as one script.
run_blocks() {
    sed -n '/^```sh$/,/^```$/{/^```/d;p}' "$1" >"$BATS_TEST_TMPDIR/script"
    [ -s "$BATS_TEST_TMPDIR/script" ] && bash -exo pipefail "$BATS_TEST_TMPDIR/script" </dev/null
}

in_example() {
    cp -R --no-preserve=mode "$SRCDIR/examples/doxygen/." .
}

manual() {
    MANWIDTH=200 LC_ALL=C man --nh -M "$PREFIX/share/man" "$@"
}

@test "the commands of the overview's, the site's and the scanner's pages print what they say" {
    for page in overview site sources; do
        (mkdir $page && cd $page && run_console "$SRCDIR/docs/$page.md")
    done
}

@test "the commands of the README run" {
    in_example
    # install.bats runs quickstart.
    grep -v '^\./quickstart\|^autoreconf' "$SRCDIR/README" >page
    cp "$SRCDIR/examples/print-map.c" .
    sed -i "s/^cc /$CC $CFLAGS /" page
    run_blocks page
    [ -s maps/main_8c__incl.png ]
    [ -s site/index.html ]
    cmp main.map maps/main_8c__incl.map
}

@test "the commands of docs/build.md and docs/cache.md run" {
    in_example
    run_blocks "$SRCDIR/docs/build.md"
    diff -r maps all-maps
    run_blocks "$SRCDIR/docs/cache.md"
    diff -r maps fresh-maps
}

follow_doxygen_page() {
    need cmake
    in_example
    run_blocks "$SRCDIR/docs/doxygen.md"
    for site in html build/html; do
        # A palette picture shows that inclmap drew it.
        [ "$(od -An -tu1 -j25 -N1 $site/main_8c__incl.png)" -eq 3 ]
    done
    grep stdlib.h html/path_8h_source.html
    [ -s maps/main_8c__incl.map ]
}

@test "the commands of docs/doxygen.md run, with the example's Makefile and CMakeLists.txt" {
    need doxygen
    follow_doxygen_page
}

@test "they run with the newer Doxygen too" {
    need_new_doxygen
    mkdir "$BATS_TEST_TMPDIR/bin"
    ln -s "$NEW_DOXYGEN" "$BATS_TEST_TMPDIR/bin/doxygen"
    PATH=$BATS_TEST_TMPDIR/bin:$PATH follow_doxygen_page
}

@test "the list in docs/include-list.md is read as it says" {
    sed -n '/^```tsv$/,/^```$/p' "$SRCDIR/docs/include-list.md" | inclmap build - -o out
    grep 'href="$util_8h.html" title="Small helpers"' out/util_8c__incl.map
}

@test "the benchmarks run, here on a small project" {
    need doxygen
    in_example
    mkdir small && mv src small
    inclmap list small >corpus.tsv
    BENCH_CORPUS=$PWD/corpus.tsv BENCH_LIGHT=$PWD/small BENCH_SHARD=1/1 \
        run -0 "$SRCDIR/tests/bench/run" draw xml
    [ "$(grep -c '^  tool  *[0-9.]*x  (' <<<"$output")" = 3 ]
}

@test "the man pages format cleanly, and their examples run" {
    need man
    in_example
    for page in "$PREFIX"/share/man/man*/*; do
        [ -z "$(man --warnings -l "$page" 2>&1 >/dev/null)" ]
        sed -n '/^\.EX/,/^\.EE/{/^\./d;s/\\-/-/g;p}' "$page" | bash -exo pipefail
    done
    for made in maps/main_8c__incl.map site/index.html main.{svg,map,png,dot.png}; do [ -s "$made" ]; done
}

@test "the man pages name every command, option, variable and function" {
    need man
    manual 1 inclmap >programs
    for command in $(inclmap --help | sed -n 's/^  \([a-z]*\) .*/\1/p'); do
        grep -q "^ *$command\b" programs
        inclmap "$command" --help | grep -o -- '--[a-z-]*' >>wanted
    done
    manual 1 inclmap-dot >>programs
    grep -rhoE '(getenv|switched_on)\("INCLMAP_[A-Z_]*' "$SRCDIR/tools" | cut -d'"' -f2 >>wanted
    [ "$(sort -u wanted | wc -l)" -gt 40 ]
    [ "$(grep -owFf wanted programs | sort -u)" = "$(sort -u wanted)" ]

    grep -oE '\binclmap_[a-z_]+\(' <(cat "$PREFIX"/include/inclmap*.h) | tr -d '(' >wanted
    grep -hoE '^    \{"[a-z-]+", (OPTION_)?FIELD' "$SRCDIR"/lib/view/*options.c | cut -d'"' -f2 >>wanted
    [ "$(manual 3 inclmap | grep -owFf wanted | sort -u)" = "$(sort -u wanted)" ]
}

@test "links between the pages lead somewhere" {
    for page in "$SRCDIR"/README "$SRCDIR"/docs/*.md; do
        while read -r link; do
            [ -e "${page%/*}/$link" ] || { echo "$page: $link" && false; }
        done < <(grep -oP '\]\(\K[^)#:]+(?=[)#])' "$page")
    done
}
