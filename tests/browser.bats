#!/usr/bin/env bats
# Sites in Chromium and Firefox. Run `npm ci` in tests/browser first.
# bats file_tags=once
load common
load site

# The sites that the scripts in tests/browser open.
setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    export INCLMAP_CACHE_DIR=$PWD/cache
    varied_list >list.tsv
    inclmap site -q list.tsv -o site --title 'A <b>&</b> B' --url-template 'https://example.org/{path}'
    inclmap build -q list.tsv --root app.h --map-style html -T html,png -o fragments
    crowd_list | inclmap site -q - -o crowd --no-cache
    { printf '%s\n' config.h $'arch/a1/config.h\tsrc/util.h' src/io/util.h $'cafe\xcc\x81.h' && seq -f 'arch/a%g/config.h' 60; } |
        inclmap site -q - -o names
    conditions_tree tree
    inclmap site -q tree --base tree --all-branches --compiler none -o conditions
}

# browse NAME...: run those scripts of tests/browser, in one browser.
browse() {
    need node
    need chromium
    [ -d "$SRCDIR/tests/browser/node_modules" ] || skip "needs npm ci in tests/browser"
    cd "$BATS_FILE_TMPDIR" || return
    # shellcheck disable=SC2016 # it is JavaScript
    CHROMIUM=$(command -v chromium) node --test-reporter=spec --input-type=module -e \
        'await Promise.all(process.argv.slice(1).map((name) => import(`${process.env.SRCDIR}/tests/browser/${name}.js`)))' "$@"
}

@test "pictures take mouse, touch and keyboard, in any font and colour scheme" {
    browse pictures
}

@test "pages give chains, whole lists, true conditions, cycles and rankings" {
    browse lists
}

@test "search finds what people type or paste, and goes on after any interruption" {
    browse search
}

@test "a published site survives caches, the validator and axe-core" {
    browse publishing
}

@test "for every file of a seeded project, pages agree with why, deps and cost" {
    browse agreement
}

@test "the main tests of pictures, lists, search and caches pass in Firefox" {
    need firefox-esr
    FIREFOX=$(command -v firefox-esr) browse pictures lists search publishing
}

@test "Jekyll, which GitHub Pages runs, drops and changes nothing" {
    need jekyll
    printf '%s\t%s\n' _main.c _private/__config.h _main.c '.hidden/#x~' _main.c 'vendor/{{ a }}.h' |
        inclmap site - -o site
    jekyll build -q --disable-disk-cache -s site -d built
    diff -r -x .inclmap site built
}
