# Map plus PNG through each interface against one batched dot, in CPU time on one core. The corpus
# is sampled by a shard, BENCH_SHARD.
# shellcheck disable=SC2154 # measure sets cpu, wall and peak

# shellcheck disable=SC2046,SC2086 # flags are words
$CC $CFLAGS -o library "$SRCDIR/tests/render/draw.c" $(pkg-config --cflags --libs inclmap) $LDFLAGS

# ours LABEL COMMAND...: time it from nothing, against $peer.
ours() {
    measure_best 'out cache *.dot.* dots/*.dot.*' "${@:2}"
    versus "  $1" "$cpu" "$peer"
}

share_of_bytes() {
    row "    bytes" "$(calc "$(bytes out '*.png') / $peer_bytes") of dot's $(calc "$peer_bytes / 1e6" 1) MB"
}

# compare_on NAME BUILD-ARGUMENT...
compare_on() {
    local build=(inclmap build "${@:2}" -o out) one
    rm -rf dots
    inclmap build "${@:2}" -q -T dot -o dots --no-cache
    local dots=(dots/*.dot)
    echo "$1: ${#dots[@]} graphs"

    measure_best 'dots/*.dot.*' dot -Tpng -Tcmapx -O "${dots[@]}"
    local peer=$cpu peer_bytes
    peer_bytes=$(bytes dots '*.png')
    ours "tool" "${build[@]}" -j1
    one=$wall
    share_of_bytes
    measure_best 'out cache' "${build[@]}" -j2
    versus "    -j2 against -j1, wall time" "$wall" "$one"
    ours "tool, --lossless" "${build[@]}" -j1 --lossless
    share_of_bytes
    ours "stand-in" inclmap-dot -Tpng -Tcmapx -O "${dots[@]}"
    ours "library" ./library map,png-palette "${dots[@]}"
    # shellcheck disable=SC2016 # the inner shell expands them
    ours "stock dot with the plugin, lossless" sh -c 'eval "$(inclmap env)"; exec "$@"' - \
        dot -Tpng_incl -Tcmapx_incl -O "${dots[@]}"

    measure_best 'dots/*.dot.*' dot -Tcmapx -O "${dots[@]}"
    versus "  dot's layout alone (-Tcmapx): the floor" "$cpu" "$peer"
    peer=$cpu
    ours "maps alone, against dot -Tcmapx" "${build[@]}" -j1 -T map
}

for tree in "$LIGHT" ${BENCH_PROJECTS:-}; do
    inclmap list "$tree" >list.tsv 2>/dev/null
    compare_on "$tree" list.tsv
done
inclmap list "$SRCDIR/tools/commands/dot" "$SRCDIR/tools/batch/dot-file."[ch] "$SRCDIR/tools/tool.h" >list.tsv 2>/dev/null
compare_on "a ten-file project" list.tsv
need_corpus
compare_on "the corpus" "$CORPUS" --shard "${BENCH_SHARD:-13/25}"
