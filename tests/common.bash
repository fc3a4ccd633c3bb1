# Loaded by every .bats file. Each test starts in an empty folder, with a cache of its own.
bats_require_minimum_version 1.5.0

setup() {
    mkdir "$BATS_TEST_TMPDIR/work"
    cd "$BATS_TEST_TMPDIR/work" || return
    export INCLMAP_CACHE_DIR="$BATS_TEST_TMPDIR/cache"
}

need_shared() {
    [ -d "$SHARED/golden" ] || skip "needs the shared folder"
}

need() {
    command -v "$1" >/dev/null || skip "needs $1"
}

# Doxygen 1.18, from $NEW_DOXYGEN.
need_new_doxygen() {
    [ -x "${NEW_DOXYGEN:-}" ] || skip "needs NEW_DOXYGEN"
}

# copy_case NAME: copy a shared case into the working folder.
copy_case() {
    need_shared
    cp -R --no-preserve=mode "$SHARED/cases/$1/." .
}

old_graphviz() {
    [[ $(dot -V 2>&1) == *"version 2."* ]]
}

use_golden_fonts() {
    need_shared
    FONTCONFIG_FILE=$(realpath "$SHARED/golden/fonts.conf")
    export FONTCONFIG_FILE
}

# same_as_golden FOLDER: it holds the five golden maps. Only Graphviz 2.42 gives their coordinates.
same_as_golden() {
    local map count=0 coordinates=''
    old_graphviz || coordinates='s/ coords="[^"]*"//'
    for map in "$SHARED"/golden/*.map; do
        diff <(sed "$coordinates" "$map") <(sed "$coordinates" "$1/${map##*/}") || return
        count=$((count + 1))
    done
    [ $count = 5 ]
}

# The options that pick the golden maps' graphs, one a line.
golden_roots() {
    echo --direction=includes
    sed -n 's/^<map id="\([^"]*\)".*/--root=\1/p' "$SHARED"/golden/*.map
}

# Compile and link a C program against the installed library.
compile() {
    # shellcheck disable=SC2046,SC2086 # flags are words
    $CC $CFLAGS -o "$1" "${@:2}" $(pkg-config --cflags --libs inclmap) $LDFLAGS
}

# compile_png_tool NAME: tests/render/NAME.c becomes $BATS_FILE_TMPDIR/NAME.
compile_png_tool() {
    # shellcheck disable=SC2046 # flags are words
    [ -x "$BATS_FILE_TMPDIR/$1" ] ||
        $CC -O2 -o "$BATS_FILE_TMPDIR/$1" "$SRCDIR/tests/render/$1.c" $(pkg-config --cflags --libs libpng) -lm
}

# pixels_within DB A.png B.png: they have at least that peak signal-to-noise ratio. Only equal
# pixels have 999.
pixels_within() {
    compile_png_tool psnr
    "$BATS_FILE_TMPDIR/psnr" "$2" "$3" | awk -v least="$1" '$1 >= least { ok = 1 } !ok { print } END { exit !ok }'
}
