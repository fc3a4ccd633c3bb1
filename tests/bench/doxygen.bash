# From sources to all include maps and pictures, against Doxygen 1.18 with dot and no other graphs.
# Both use all cores and the same node limit; wall time.
# shellcheck disable=SC2154 # measure sets cpu, wall and peak
if [ ! -x "${NEW_DOXYGEN:-}" ]; then
    echo "skipped: needs NEW_DOXYGEN"
    exit
fi

compare_on() {
    rm -rf html maps "$INCLMAP_CACHE_DIR"
    printf '%s\n' "INPUT = $1" "STRIP_FROM_PATH = $1" RECURSIVE=YES EXTRACT_ALL=YES HAVE_DOT=YES \
        DOT_GRAPH_MAX_NODES=500 NUM_PROC_THREADS=0 DOT_NUM_THREADS=0 QUIET=YES WARNINGS=NO \
        {CLASS_GRAPH,COLLABORATION_GRAPH,GROUP_GRAPHS,GRAPHICAL_HIERARCHY,DIRECTORY_GRAPH}=NO \
        {GENERATE_LEGEND,GENERATE_LATEX,SEARCHENGINE}=NO "DOT_PATH = $(dirname "$(command -v dot)")" \
        "INCLUDE_PATH = $2" >Doxyfile
    measure "$NEW_DOXYGEN" Doxyfile
    local peer=$wall
    measure inclmap build "$1" -I "$2" --base "$1" -o maps
    versus "${1##*/}" "$wall" "$peer"
    row "  graphs" "$(find maps -name '*.map' | wc -l) against $(find html -name '*incl.map' | wc -l)"
}

compare_on "$LIGHT" "${LIGHT%/*}"
compare_on /usr/include/libxml2 /usr/include/libxml2
need_corpus
# By default a part of the corpus, which Doxygen draws in about a minute.
grep -E "${BENCH_PART:-^(include|src/armnnUtils|src/profiling)/}" "$CORPUS" >part.tsv
skeleton part.tsv corpus-part
compare_on "$PWD/corpus-part" "$PWD/corpus-part/include"
