#!/usr/bin/env bats
# The manual is true: its commands run, and its pages cover the programs and the library.
# shellcheck disable=SC2016 # backticks and dollars in patterns
load common

follow() {
    "$SRCDIR/tests/follow" "$1"
}

in_example() {
    cp -R --no-preserve=mode "$SRCDIR/examples/doxygen/." .
}

manual() {
    MANWIDTH=200 LC_ALL=C man --nh -M "$PREFIX/share/man" "$@"
}

@test "the commands of each page run, and print what it says" {
    need doxygen
    need cmake
    local failed='' count=0
    while read -r page; do
        mkdir "$BATS_TEST_TMPDIR/$((++count))" && cd "$BATS_TEST_TMPDIR/$count"
        INCLMAP_CACHE_DIR=$PWD.cache follow "$page" || failed+=" $page"
    done < <(grep -lE '^```(sh|console)$' "$SRCDIR"/docs/*.md | grep -v 'architecture\|performance')
    echo "failed:$failed"
    [[ -z $failed && $count -ge 6 ]]
}

@test "a page that says something else, or whose command fails, is caught" {
    printf '%s\n' '```sh' 'word=one' '```' '```console' '$ echo "$word' '> "two' one two '```' >page
    follow page
    sed 's/^two/three/' page >wrong
    run -1 follow wrong
    sed 's/^word=one/false | true; &/' page >failing
    run -1 follow failing
}

@test "the commands of the README run" {
    need doxygen
    # install.bats runs quickstart.
    grep -v '^\./quickstart\|^export PATH\|^autoreconf' "$SRCDIR/README" >page
    cp "$SRCDIR/examples/include-tree.c" .
    sed -i "s/^cc /$CC $CFLAGS /" page
    follow page
    # A palette picture shows that inclmap drew it.
    [ "$(od -An -tu1 -j25 -N1 html/main_8c__incl.png)" -eq 3 ]
    [ -s graphs/main_8c__incl.png ]
    [ -s site/index.html ]
    grep 'href="$path_8h.html"' main.map
}

# with_doxygen PROGRAM: follow docs/doxygen.md with it.
with_doxygen() {
    need cmake
    mkdir "$BATS_TEST_TMPDIR/bin"
    ln -s "$1" "$BATS_TEST_TMPDIR/bin/doxygen"
    PATH=$BATS_TEST_TMPDIR/bin:$PATH follow "$SRCDIR/docs/doxygen.md"
    # A palette picture shows that inclmap drew it.
    [ "$(od -An -tu1 -j25 -N1 build/html/main_8c__incl.png)" -eq 3 ]
}

# bats test_tags=once
@test "docs/doxygen.md holds with Doxygen 1.18 too" {
    need_new_doxygen
    with_doxygen "$NEW_DOXYGEN"
}

# bats test_tags=once
@test "docs/doxygen.md holds with Doxygen 1.13 too" {
    [ -x "${MIDDLE_DOXYGEN:-}" ] || skip "needs MIDDLE_DOXYGEN"
    with_doxygen "$MIDDLE_DOXYGEN"
}

# bats test_tags=once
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
    diff <(sort -u wanted) <(grep -owFf wanted programs | sort -u)

    grep -v ^typedef "$PREFIX/include/inclmap.h" | grep -oE '\binclmap_[a-z_]+\(' | tr -d '(' >wanted
    grep -hoE '^    \{"[a-z-]+", (OPTION_)?FIELD' "$SRCDIR"/lib/view/*options.c | cut -d'"' -f2 >>wanted
    diff <(sort -u wanted) <(manual 3 inclmap | grep -owFf wanted | sort -u)
}

@test "every page is installed, and the links between them lead somewhere" {
    local installed=$PREFIX/share/doc/inclmap
    diff <(cd "$SRCDIR" && ls docs/*.md) <(cd "$installed" && ls docs/*.md)
    for page in "$installed"/README "$installed"/docs/*.md; do
        while read -r link; do
            # The man pages are installed elsewhere.
            [[ -e ${page%/*}/$link || ($link == *man* && -e $SRCDIR/docs/man/${link#*man/}) ]] ||
                { echo "$page: $link" && false; }
        done < <(grep -oP '\]\(\K[^)#:]+(?=[)#])' "$page")
    done
}
