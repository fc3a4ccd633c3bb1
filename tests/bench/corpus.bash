# The whole corpus on all cores: first run, memory, reruns and shards.
# shellcheck disable=SC2154 # measure sets cpu, wall and peak
need_corpus

# rerun LABEL FIRST-RUN-SECONDS COMMAND...
rerun() {
    sync
    measure_best '' "${@:3}"
    row "$1" "1/$(calc "$2 / $wall" 0) of the first run ($wall s)"
}

total=0 costs=()
for shard in 1 2 3 4; do
    measure inclmap build "$CORPUS" -o from-list --shard $shard/4
    total=$(calc "$total + $wall") costs+=("$cpu")
done
mapfile -t costs < <(printf '%s\n' "${costs[@]}" | sort -n)
row "from the list, in four shards" "$total s; CPU ${costs[*]} s"
row "  dearest shard over cheapest" "+$(calc "100 * ${costs[3]} / ${costs[0]} - 100" 1)%"
rerun "  rerun" "$total" inclmap build "$CORPUS" -o from-list
rm -rf from-list "$INCLMAP_CACHE_DIR"

skeleton "$CORPUS" tree
build=(inclmap build --base tree tree -o from-sources)
measure "${build[@]}"
total=$wall
row "from sources" "$wall s; CPU $cpu s; largest process $peak MB"
row "  graphs" "$(find from-sources -name '*.map' | wc -l), $(calc "$(bytes from-sources '*.png') / 1e6" 0) MB of pictures"
rerun "  rerun" "$total" "${build[@]}"
echo '#include <cfenv>' >>"$(find tree -name '*.cpp' | sort | tail -1)"
measure "${build[@]}"
row "  after one .cpp gains an include" "$(sed -n 's/.*graphs: //p' measure.log)"

largest=$(for picture in from-sources/*.png; do
    echo "$(od -An -tu4 --endian=big -j16 -N8 "$picture") ${picture%.png}"
done | awk '$1 * $2 > most { most = $1 * $2; line = $1 " " $2 " " $3 } END { print line }')
read -r width height graph <<<"$largest"
measure inclmap build --base tree tree -o lossless --lossless --no-cache \
    --root "$(sed -n '1s/<map id="\([^"]*\)".*/\1/p' "$graph.map")"
row "  the largest picture, with --lossless" "$width x $height px in $peak MB"
