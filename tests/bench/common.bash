# Sourced before each benchmark.
# shellcheck disable=SC2034 # the benchmarks read these

CORPUS=${BENCH_CORPUS:-$SHARED/corpus/armnn-21.08.tsv}
# A source tree whose graphs are light.
LIGHT=${BENCH_LIGHT:-/usr/include/linux}

# measure COMMAND...: set $cpu and $wall (seconds) and $peak (MB, of the largest process).
# The command's output is shown only if it fails.
measure() {
    local TIMEFORMAT='%3R %3U %3S' user system
    { time command time -f %M -o measure.peak "$@" >measure.log 2>&1; } 2>measure.time ||
        { tail measure.log >&2 && return 1; }
    read -r wall user system <measure.time
    cpu=$(calc "$user + $system" 3)
    peak=$(($(cat measure.peak) / 1024))
}

# calc EXPRESSION [DECIMALS]
calc() {
    awk "BEGIN { printf \"%.${2:-2}f\", $1 }"
}

# row LABEL TEXT...
row() {
    printf '%-46s %s\n' "$1" "${*:2}"
}

# versus LABEL OURS PEER [UNIT]
versus() {
    row "$1" "$(calc "$3 / $2")x  ($2 ${4:-s} against $3 ${4:-s})"
}

# bytes FOLDER GLOB: the size of the files in FOLDER that match.
bytes() {
    find "$1" -name "$2" -printf '%s\n' | awk '{ sum += $1 } END { printf "%.0f", sum }'
}

need_corpus() {
    [ -f "$CORPUS" ] && return
    echo "skipped: needs BENCH_CORPUS, an include list"
    exit
}

# skeleton LIST FOLDER: a source tree that holds only the list's #include lines.
skeleton() {
    cut -f1 "$1" | sed -n "s|/[^/]*$||p" | sort -u | sed "s|^|$2/|" | xargs -d '\n' mkdir -p "$2"
    awk -F '\t' -v top="$2" '
        $1 != last { close(top "/" last); last = $1 }
        { print ($2 ? "#include " $2 : "") >>(top "/" $1) }' "$1"
}
