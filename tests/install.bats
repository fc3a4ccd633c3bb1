#!/usr/bin/env bats
# The product as a user gets it: built from a tarball or a clone, with the build tree then deleted.
# bats file_tags=once
# shellcheck disable=SC2016 # as_user takes scripts
load common
load lists

setup_file() {
    # Outside bats's own folder, which only its owner may enter.
    TOP=$(mktemp -d)
    export TOP
    chmod 777 "$TOP"
    make -s -C "$BUILDDIR" dist distdir=inclmap-test >/dev/null
    mv "$BUILDDIR/inclmap-test.tar.gz" "$TOP"
}

teardown_file() {
    rm -rf "$TOP"
}

# as_user SCRIPT: run it in $TOP, not as root, with none of the test set-up's variables.
as_user() {
    local drop=()
    [ "$(id -u)" != 0 ] || drop=(setpriv --reuid=65534 --regid=65534 --clear-groups)
    "${drop[@]}" env -i -C "$TOP" HOME="$TOP/home" PATH="${PATH#*:}" CFLAGS=-O0 \
        PKG_CONFIG_PATH="${PKG_CONFIG_PATH#*:}" bash -euo pipefail -c "$1"
}

# works PREFIX: the main job, the stand-in, the plugin and the library.
works() {
    small_list >"$TOP/list.tsv"
    as_user "PATH=$1/bin:\$PATH PKG_CONFIG_PATH=$1/lib/pkgconfig:\$PKG_CONFIG_PATH"'
        mkdir -p "$HOME" && cd "$(mktemp -d -p "$HOME")"
        inclmap build ../../list.tsv -o out -T map,png,dot --no-cache
        grep -F "href=\"\$util_8h.html\"" out/main_8c__incl.map
        '"$1"'/libexec/inclmap/dot -Tpng -O out/main_8c__incl.dot
        cmp out/main_8c__incl.dot.png out/main_8c__incl.png
        (eval "$(inclmap env)" && dot -Tcmapx_incl out/main_8c__incl.dot) | cmp - out/main_8c__incl.map
        printf "#include <inclmap.h>\nint main(void) { return !inclmap_index_new(); }\n" >user.c
        cc user.c $(pkg-config --cflags --libs inclmap) && ./a.out'
}

@test "from the tarball: DESTDIR, install, use and uninstall" {
    as_user 'tar xf inclmap-test.tar.gz && cd inclmap-test
        ./configure -q --prefix="${PWD%/*}/a"
        make -s -j2
        make -s install DESTDIR="${PWD%/*}/stage"'
    [ ! -e "$TOP/a" ]
    as_user 'make -s -C inclmap-test install'
    diff <(cd "$TOP/stage$TOP/a" && find . | sort) <(cd "$TOP/a" && find . | sort)
    [ "$(find "$TOP/stage" ! -type d ! -path "$TOP/stage$TOP/a/*")" = '' ]
    as_user 'make -s -C inclmap-test uninstall DESTDIR="$PWD/stage"'
    [ "$(find "$TOP/stage" ! -type d)" = '' ]
    rm -r "$TOP/inclmap-test"
    works "$TOP/a"
}

@test "from a clone: quickstart's demo, then use" {
    need git
    as_user 'mkdir origin && tar xf inclmap-test.tar.gz -C origin --strip-components=1 && cd origin
        git init -q && git add -A && git -c user.name=test -c user.email=test@example.invalid commit -qm All
        git clone -q "file://$PWD" ../clone
        cd ../clone && test ! -e configure
        ./quickstart demo | tail -1 >../last
        test -z "$(git status --porcelain)"'
    [ "$(cat "$TOP/last")" = "Open $TOP/clone/build/demo/site/index.html" ]
    [ -s "$TOP/clone/build/demo/site/index.html" ]
    find "$TOP/clone" "$TOP/origin" -mindepth 1 -maxdepth 2 ! -path "$TOP/clone/build" \
        ! -path "$TOP/clone/build/prefix" -prune -exec rm -rf {} +
    works "$TOP/clone/build/prefix"
}

@test "a system install registers the plugin, and an uninstall leaves stock dot as it was" {
    unshare -rm true || skip "needs a mount namespace"
    tar xf "$TOP/inclmap-test.tar.gz"
    stock=$(pkg-config --variable=libdir libgvc)/graphviz
    cp -a "$stock" plugins
    # In the namespace we are root, with an empty /usr/local and a copy of Graphviz's plugins.
    env -i PATH="${PATH#*:}" CFLAGS=-O0 PKG_CONFIG_PATH="${PKG_CONFIG_PATH#*:}" unshare -rm bash -euxc '
        mount --bind plugins "$1" && mount -t tmpfs none /usr/local
        cd inclmap-test && ./configure -q && make -s -j2 install >/dev/null
        echo "digraph { a }" | dot -Tcmapx_incl | grep node1
        printf "a.c\tb.h\n" | /usr/local/bin/inclmap build - -o out --no-cache
        make -s uninstall
        test -z "$(find /usr/local ! -type d)"' - "$stock"
    diff -r --no-dereference "$stock" plugins
}

@test "configure refuses a Graphviz whose interface it does not know, with the reason" {
    tar xf "$TOP/inclmap-test.tar.gz"
    cp -RL "$(pkg-config --variable=includedir libgvc)" headers
    sed -Ei 's/(float|double) gradient_frac/long gradient_frac/' headers/gvcjob.h
    cd inclmap-test
    run -1 ./configure -q GVC_CFLAGS="-I$OLDPWD/headers"
    [[ $output == *"cannot build with Graphviz "*": its type for a gradient's fraction is none of"* ]]
}

@test "the library exports only inclmap_ symbols, and all that its header declares" {
    diff <(nm -D --defined-only --without-symbol-versions "${LD_LIBRARY_PATH%%:*}/libinclmap.so" |
        awk '$2 != "A" { print $3 }' | sort) \
        <(grep -v ^typedef "$PREFIX/include/inclmap.h" | grep -oE '^[a-zA-Z].*\binclmap_[a-z_]+\(' |
            grep -oE 'inclmap_[a-z_]+\($' | tr -d '(' | sort)
}

@test "bash completes commands, options and values" {
    # shellcheck source=/dev/null
    . "$PREFIX/share/bash-completion/completions/inclmap"
    completes() {
        COMP_WORDS=(inclmap "$@") COMP_CWORD=$#
        _inclmap inclmap "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
        echo "${COMPREPLY[*]}"
    }
    [ "$(completes c)" = 'cycles cost cache' ]
    [ "$(completes build --max-n)" = --max-nodes ]
    [ "$(completes build --view = o)" = overview ]
    [ "$(completes cost --format j)" = json ]
    [ "$(completes build src/)" = '' ]
}
