#!/usr/bin/env bats
# Folder graphs. tests/unit/folder-truth.c checks their counts and cycles.
load common

# ui uses core three times and core uses ui once; each has its headers under include/.
layers() {
    for source in a b c; do printf 'src/ui/%s.c\tinclude/core/core.h\n' $source; done
    printf '%s\t%s\n' src/core/core.c include/ui/ui.h src/main.c include/ui/ui.h test/t.c src/core/core.c
}

# arrows ARGUMENT...: the tooltip and class of each arrow.
arrows() {
    inclmap graph "$@" | sed -n 's/.* -> .*class="\([^"]*\)".*tooltip="\([^"]*\)".*/\2 [\1]/p' | sort
}

@test "a folder's graph has its subfolders, its own files and its neighbours" {
    layers >list.tsv
    diff <(arrows list.tsv --root src) - <<END
src/* to include/: 1 include []
src/core/ to include/: 1 include []
src/ui/ to include/: 3 includes []
test/ to src/core/: 1 include []
END
}

@test "joined folders are one box, and the lighter arrow of a cycle is told apart" {
    layers >list.tsv
    diff <(arrows list.tsv --root include --join src,include) - <<END
src/* to src/ui/: 1 include []
src/core/ to src/ui/: 1 include [cycle break]
src/ui/ to src/core/: 3 includes [cycle]
test/ to src/core/: 1 include []
END
    arrows list.tsv --root src --join src/ui,include/ui | grep -F 'src/core/ to src/ui/'
    run ! inclmap graph list.tsv --root src --join src/ui,src
    [[ $output == *"src/ cannot be joined to src/ui/"* ]]
}

@test "build draws it under Doxygen's name, with a map that leads to the folders' pages" {
    need doxygen
    mkdir -p src/{ui,core}
    echo '#include "../core/core.h"' >src/ui/ui.c
    touch src/core/core.h
    printf '%s\n' INPUT=src {RECURSIVE,EXTRACT_ALL,QUIET}=YES {HAVE_DOT,GENERATE_LATEX}=NO | doxygen -
    inclmap build src --root src -o out --map-style html
    [ "$(identify -format %m out/dir_*_dep.png)" = PNG ]
    pages=$(grep -o 'href="[^"]*"' out/dir_*_dep.map | cut -d'"' -f2)
    [ "$(for page in $pages; do grep -o '<title>.*Directory' "html/$page"; done | grep -cE 'src/(ui|core) ')" = 2 ]
    inclmap graph src --root src --url-template 'https://example.org/{path}' | grep -F 'URL="https://example.org/src/ui"'
}

@test "a tangle of a hundred folders fits a screen, and says what it leaves out" {
    awk 'BEGIN { srand(1); for (i = 0; i < 3000; i++)
        printf "folder%d/f%d.c\tfolder%d/h.h\n", rand() * 100, i, rand() * rand() * 100 }' >list.tsv
    inclmap graph list.tsv --root . >graph.dot
    grep '77 more folders' graph.dot
    grep 'Not drawn: [0-9]* more arrows' graph.dot
    dot -Tpng graph.dot | identify -format '%w %h\n' - | awk '{ print; exit $1 > 1600 || $2 > 1600 }'
    [ "$(arrows list.tsv --root . --fit 0 --implied-edges keep | awk '{ sum += $4 } END { print sum }')" = \
        "$(awk -F '[/\t]' '$1 != $3' list.tsv | wc -l)" ]
}

@test "hidden files are in no folder's count" {
    printf 'a/a.c\tb/b.h\na/a.c\tsecret/s.h\nsecret/s.h\t\t\tlink=hidden\n' | inclmap graph - --root . >graph.dot
    grep -F 'a/ to b/' graph.dot
    run ! grep secret graph.dot
}
