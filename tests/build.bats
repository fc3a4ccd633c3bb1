#!/usr/bin/env bats
# inclmap build
load common
load lists

@test "the golden maps come out of the golden list" {
    use_golden_fonts
    mapfile -t roots < <(golden_roots)
    inclmap build "$SHARED/golden/includes.tsv" "${roots[@]}" -o out
    same_as_golden out
}

@test "the golden maps come out of the golden DOT files" {
    use_golden_fonts
    inclmap build "$SHARED"/golden/*.dot -T map -o out
    same_as_golden out
}

@test "each graph gets a map and a picture under Doxygen's names" {
    small_list | inclmap build - -o out 2>log
    grep '5 graphs: 5 drawn, 0 unchanged, 0 failed' log
    diff <(ls out) <(printf '%s\n' {base_8h__dep,main_8c,other_8c,util_8h__dep,util_8h}__incl.{map,png})
}

@test "--lossless gives dot's pixels, and so does any graph that is not an include graph" {
    small_list | inclmap build - -o out --lossless -T png,dot
    dot -Tpng out/main_8c__incl.dot >stock.png
    compare -metric AE stock.png out/main_8c__incl.png null:
    echo 'digraph { a -> b [color=red] }' >plain.dot
    inclmap build plain.dot -o out
    dot -Tpng plain.dot >stock.png
    compare -metric AE stock.png out/plain.png null:
}

@test "the bytes depend on neither workers, locale, cache nor place" {
    wide_list 30 >list.tsv
    inclmap build list.tsv -o one -j1 -T map,png,svg
    LC_ALL=C.UTF-8 LANG=de_DE.UTF-8 inclmap build list.tsv -o deep/er/three -j3 -T map,png,svg --no-cache
    diff -r one deep/er/three
}

@test "a rerun writes nothing, even on a copy" {
    small_list >list.tsv
    inclmap build list.tsv -o out
    cp -R out copy
    for folder in out copy; do
        before=$(snapshot $folder)
        run -0 inclmap build list.tsv -o $folder
        [[ $output == *"0 drawn, 5 unchanged"* ]]
        [ "$(snapshot $folder)" = "$before" ]
    done
}

# pictures_read ARGUMENT...: how many pictures a build opens.
pictures_read() {
    ASAN_OPTIONS=detect_leaks=0 strace -f -o trace -e trace=openat inclmap build -q "$@" || return
    grep -c '__incl\.png' trace || true
}

@test "a rerun reads no unchanged picture; of a copy, each once" {
    need strace
    small_list >list.tsv
    inclmap build list.tsv -o out
    [ "$(pictures_read list.tsv -o out)" = 0 ]
    [ "$(pictures_read list.tsv -o out --check)" = 0 ]
    cp -R out copy
    [ "$(pictures_read list.tsv -o copy)" = 5 ]
    [ "$(pictures_read list.tsv -o copy)" = 0 ]
    touch copy/main_8c__incl.png
    [ "$(pictures_read list.tsv -o copy)" = 1 ]
    [ "$(pictures_read list.tsv -o copy)" = 0 ]
}

@test "a folder with records of version 1 is brought up to date, and loses only what is gone" {
    cp -R --no-preserve=mode "$SRCDIR/tests/released/build/." .
    rm dots/gone.dot
    grep -v net list.tsv >less.tsv
    inclmap build less.tsv dots/kept.dot -o maps
    same_as_clean maps less.tsv dots/kept.dot
}

@test "--root takes a folder, whose graph stays until the folder goes" {
    printf '%s\t%s\n' src/app/a.c src/lib/b.h src/app/a.c include/lib/c.h src/lib/b.h x.h >list.tsv
    inclmap build list.tsv -o out -T html,dot --root src --direction included-by
    grep 'alt="Folders of src/"' out/dir_*_dep.html
    inclmap graph list.tsv --root src/ --map-style html | cmp - out/dir_*_dep.dot
    inclmap build list.tsv -o out -T map
    ls out/dir_*_dep.png
    printf 'x.h\ty.h\n' | inclmap build - -o out -T map
    [ "$(echo out/*)" = 'out/x_8h__incl.map out/y_8h__dep__incl.map' ]
}

@test "--join takes folders as one" {
    printf '%s\t%s\n' src/app/a.c include/lib/c.h src/lib/c.c include/lib/c.h >list.tsv
    inclmap graph list.tsv --root . | grep include
    inclmap graph list.tsv --root . --join src,include >joined.dot
    [ "$(grep -c -- '->' joined.dot)" = 1 ]
    grep 'label="app' joined.dot
    run -2 inclmap list list.tsv --join src
    run -1 inclmap list list.tsv --join src,nowhere
    [[ $output == *"nowhere: no such folder"* ]]
}

@test "a new include redraws only the graphs it is in" {
    small_list >list.tsv
    inclmap build list.tsv -o out
    printf 'src/other.c\t<math.h>\n' >>list.tsv
    run -0 inclmap build list.tsv -o out
    [[ $output == *"1 drawn, 4 unchanged"* ]]
    same_as_clean out list.tsv
}

@test "damaged outputs and records are made again" {
    small_list >list.tsv
    inclmap build list.tsv -o out
    truncate -s 60 out/main_8c__incl.png
    : >out/other_8c__incl.png
    rm out/util_8h__incl.map
    cp -p out/base_8h__dep__incl.png time
    printf X | dd of=out/base_8h__dep__incl.png bs=1 seek=100 conv=notrunc
    touch -r time out/base_8h__dep__incl.png
    run -0 inclmap build list.tsv -o out
    [[ $output == *"4 drawn, 1 unchanged"* ]]
    same_as_clean out list.tsv
    for record in out/.inclmap/*; do head -c 99 /bin/sh >"$record"; done
    printf 'src/base.h\t<math.h>\n' >>list.tsv
    inclmap build list.tsv -o out
    same_as_clean out list.tsv
}

@test "outputs of vanished sources go, and other people's files stay" {
    small_list >list.tsv
    inclmap build list.tsv -o out
    echo mine | tee out/notes.txt out/theirs_8c__incl.map >>out/other_8c__incl.map
    grep -v other.c list.tsv | inclmap build - -o out
    [ ! -e out/other_8c__incl.png ]
    grep -x mine out/other_8c__incl.map
    rm out/notes.txt out/theirs_8c__incl.map out/other_8c__incl.map
    grep -v other.c list.tsv >less.tsv
    inclmap build less.tsv -o out
    same_as_clean out less.tsv
}

@test "a partial run removes nothing" {
    small_list >list.tsv
    inclmap build list.tsv -o out
    echo 'digraph { a }' >a.dot
    inclmap build a.dot -o out
    inclmap build list.tsv -o out --root src/main.c
    inclmap build list.tsv -o out --direction includes -T map
    [ -s out/a.png ]
    rm a.dot
    inclmap build list.tsv -o out
    same_as_clean out list.tsv
}

@test "a picture that no longer fits its map is not left beside it" {
    small_list >list.tsv
    inclmap build list.tsv -o out
    printf 'src/other.c\t<math.h>\n' >>list.tsv
    inclmap build list.tsv -o out -T map
    [ ! -e out/other_8c__incl.png ]
    [ -e out/main_8c__incl.png ]
}

@test "a file in the way that is no map or picture is kept and named" {
    mkdir out
    echo 'my notes' >out/main_8c__incl.map
    ln -s ../precious out/other_8c__incl.png
    small_list >list.tsv
    run -1 inclmap build list.tsv -o out
    [[ $output == *"out/main_8c__incl.map: in the way"* ]]
    [ "$(cat out/main_8c__incl.map)" = 'my notes' ]
    [ -L out/other_8c__incl.png ]
    [ ! -e precious ]
    [ -s out/util_8h__incl.png ]
}

@test "--check writes nothing and names what would change" {
    small_list >list.tsv
    run -1 inclmap build list.tsv -o out --check
    [ ! -e out ]
    [ ! -e "$INCLMAP_CACHE_DIR" ]
    inclmap build list.tsv -o out
    inclmap build list.tsv -o out --check
    before=$(snapshot out)
    grep -v other.c list.tsv >less.tsv
    run -1 inclmap build less.tsv -o out --check
    [[ $output == *"out/other_8c__incl.png: would be removed"* ]]
    [[ $output == *"out/base_8h__dep__incl.map: would be written"* ]]
    [ "$(snapshot out)" = "$before" ]
    rm -r out/.inclmap
    inclmap build list.tsv -o out --check
}

@test "a broken graph is named, keeps its old outputs and stops no other" {
    for name in a b c; do echo "digraph $name { $name }" >$name.dot; done
    inclmap build ./?.dot -o out
    cp -R out old
    echo 'digraph b { b -> }' >b.dot
    echo 'digraph c { c -> d }' >c.dot
    run -1 inclmap build a.dot b.dot c.dot missing.dot -o out
    [[ $output == *"inclmap: b.dot:1: "*"syntax error"* ]]
    [[ $output == *"inclmap: missing.dot: No such file"* ]]
    cmp old/b.png out/b.png
    cmp old/b.map out/b.map
    run ! cmp -s old/c.png out/c.png
}

@test "a graph that passes --timeout is named and stops no other" {
    { dense_list 120 && small_list; } >list.tsv
    run -1 inclmap build list.tsv -o out -j1 --timeout 3 --root h119.h --root main.c
    [[ $output == *"h119.h"*"timed out after 3 s"* ]]
    diff <(ls out) <(printf '%s\n' main_8c__incl.{map,png})
}

@test "names that differ only in case never overwrite each other" {
    mkdir sub
    echo 'digraph { first }' >a.dot
    echo 'digraph { second }' | tee A.dot >sub/a.dot
    run -1 inclmap build a.dot A.dot sub/a.dot ./a.dot -o out -T dot
    [[ $output == *"inclmap: A.dot: A.dot would collide"* ]]
    [[ $output == *"inclmap: sub/a.dot: a.dot would collide"* ]]
    [ "$(cat out/*)" = 'digraph { first }' ]
}

@test "no name in a list or a record reaches outside the folder" {
    mkdir -p top/out
    printf '%s\t%s\n' ../../x.c /etc/y.h ../x.c .. >list.tsv
    printf '../x.c\t\t\tpage=../../page\n' >>list.tsv
    inclmap build list.tsv -o top/out
    [ "$(ls top)" = out ]
    small_list | inclmap build - -o top/out
    cp top/out/main_8c__incl.map top/precious
    ln -s .. top/out/link
    record=$(grep -l main_8c__incl top/out/.inclmap/*)
    for path in ../precious link/precious "$PWD/top/precious"; do
        sed "s|main_8c__incl.map|$path|" "$record" >"top/out/.inclmap/build-$(printf '%032d' 0)"
        small_list | inclmap build - -o top/out
        [ -s top/precious ]
    done
}

@test "shards, in one folder or copied together, equal one build" {
    need parallel
    wide_list 40 >list.tsv
    "$SRCDIR/examples/shards.sh" 3 list.tsv -o together
    same_as_clean together list.tsv
    for shard in 1 2 3; do
        inclmap build list.tsv -o "part$shard" --shard $shard/3
        cp -R "part$shard/." copied
    done
    diff -r copied clean
    [ "$(find part? -name '*.map' | wc -l)" = "$(find clean -name '*.map' | wc -l)" ]
}

@test "a terminal gets a progress line with an estimate" {
    wide_list 20 >list.tsv
    TERM=xterm script -qec 'inclmap build list.tsv -o out' log
    grep -aE '\[[0-9]+/37\] about [0-9]+:[0-9]{2} left' log
    inclmap build list.tsv -o other 2>log
    [ "$(wc -l <log)" = 1 ]
}
