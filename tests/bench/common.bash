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

# measure_best "PATH..." COMMAND...: as measure, after removing those paths. What takes under ten
# seconds is run three times, and the least times count.
measure_best() {
    local least_cpu=1e9 least_wall=1e9
    for _ in 1 2 3; do
        # shellcheck disable=SC2086 # words and globs
        rm -rf $1
        measure "${@:2}" || return
        least_cpu=$(calc "($cpu < $least_cpu ? $cpu : $least_cpu)" 3)
        least_wall=$(calc "($wall < $least_wall ? $wall : $least_wall)" 3)
        [ "${wall%.*}" -lt 10 ] || break
    done
    cpu=$least_cpu wall=$least_wall
}

# no-dot/dot, which draws nothing.
make_idle_dot() {
    mkdir -p no-dot
    printf '#!/bin/sh\n' >no-dot/dot
    chmod +x no-dot/dot
}

# against_doxygen TREE LABEL INPUT: `inclmap list INPUT` against two runs of Doxygen on TREE, in CPU
# time. One writes pages, XML and its include graphs' DOT, and draws nothing; one writes only XML.
against_doxygen() {
    make_idle_dot
    printf '%s\n' "INPUT = $1" "STRIP_FROM_PATH = $1" 'FILE_PATTERNS = *.c *.h *.cc *.hh *.cpp *.hpp' \
        {RECURSIVE,EXTRACT_ALL,QUIET,HAVE_DOT,DOT_MULTI_TARGETS,GENERATE_XML}=YES "DOT_PATH = $PWD/no-dot" \
        {CLASS_GRAPH,COLLABORATION_GRAPH,GROUP_GRAPHS,GRAPHICAL_HIERARCHY,DIRECTORY_GRAPH,WARNINGS}=NO \
        {GENERATE_LEGEND,GENERATE_LATEX,SEARCHENGINE,XML_PROGRAMLISTING}=NO DOT_GRAPH_MAX_NODES=500 >Doxyfile
    measure_best 'html xml' doxygen Doxyfile
    local whole=$cpu
    printf '%s\n' HAVE_DOT=NO GENERATE_HTML=NO >>Doxyfile
    measure_best 'html xml' doxygen Doxyfile
    local bare=$cpu
    measure_best '' inclmap list "$3"
    versus "$2, against Doxygen" "$cpu" "$whole"
    versus "    against Doxygen writing only XML" "$cpu" "$bare"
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

# find_database PROJECT: set $database to its own, or else to one that CMake makes in build/.
find_database() {
    database=$1/build/compile_commands.json
    [ ! -f "$database" ] || return 0
    rm -rf build
    measure cmake -S "$1" -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -Dgtest_build_samples=ON
    database=build/compile_commands.json
}
