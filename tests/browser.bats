#!/usr/bin/env bats
# Sites and fragments in Chromium. Run `npm ci` in tests/browser first.
load common
load site

# browse NAME: build the pages and run that check of tests/browser/checks.js on them.
browse() {
    need node
    need chromium
    [ -d "$SRCDIR/tests/browser/node_modules" ] || skip "needs npm ci in tests/browser"
    varied_list >list.tsv
    inclmap site list.tsv -o site --title 'A <b>&</b> B' --url-template 'https://example.org/{path}'
    inclmap build list.tsv --root app.h --map-style html -T html,png -o fragments
    CHROMIUM=$(command -v chromium) node "$SRCDIR/tests/browser/checks.js" "$1"
}

@test "clicks land on their boxes at full width, at 400 px, at 2x and without JavaScript" {
    browse clicks
}

@test "hover and keyboard focus show the path and the chain" {
    browse chains
}

@test "search works by mouse and by keyboard" {
    browse search
}

@test "dark mode swaps the picture, with the same boxes and 3:1 contrast" {
    browse dark
}

@test "axe-core finds nothing, in light and dark" {
    browse accessible
}

@test "pages and fragments are valid HTML" {
    browse valid
}

@test "markup in names stays text, nothing is fetched, and links reach every file" {
    browse crawl
}
