#!/usr/bin/env bats
# The Sphinx and MkDocs examples, in Chromium. Run `npm ci` in tests/browser first.
# bats file_tags=once
load common

# clicks_land EXAMPLE PAGE: build it around a graph that is wider than the theme's column.
clicks_land() {
    need node
    need chromium
    [ -d "$SRCDIR/tests/browser/node_modules" ] || skip "needs npm ci in tests/browser"
    cp -R --no-preserve=mode "$SRCDIR/examples/$1" "$SRCDIR/examples/doxygen" .
    make -s -C "$1"
    grep 'href="https://example.org/src/path.h"' "$1/html/$2"

    for i in 1 2 3 4 5; do
        echo "#include \"a_header_with_a_long_name_$i.h\"" >>doxygen/src/main.c
        : >"doxygen/src/a_header_with_a_long_name_$i.h"
    done
    make -s -C "$1" LINK='/source/{path}' VIEW=--view=full
    [ -z "$(find "$1/html" -name .inclmap)" ]
    CHROMIUM=$(command -v chromium) node "$SRCDIR/tests/browser/doc-site.js" "$1/html" "$2"
}

@test "Sphinx with the Read the Docs theme: clicks land on their boxes at any width" {
    need sphinx-build
    clicks_land sphinx api/includes.html
}

@test "MkDocs with the Material theme: clicks land on their boxes at any width" {
    need mkdocs
    clicks_land mkdocs api/index.html
}
