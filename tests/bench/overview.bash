# The short route to a readable Doxygen site on the corpus: pages without include graphs, then
# overviews. Its CPU time is set against what one batched dot would spend on the full graphs, which is
# estimated from one in BENCH_SAMPLE of them, taken evenly from the smallest to the largest.
# shellcheck disable=SC2154 # measure sets cpu
need_corpus
sample=${BENCH_SAMPLE:-40}

# dot_estimate MAX-NODES: set $peer.
dot_estimate() {
    rm -rf dots
    inclmap build -q "$CORPUS" -T dot --max-nodes "$1" -o dots
    local some all=(dots/*.dot)
    mapfile -t some < <(find dots -name '*.dot' -printf '%s %p\n' | sort -n |
        awk -v n="$sample" 'NR % n == int(n / 2) { print $2 }')
    measure dot -Tpng -Tcmapx -O "${some[@]}"
    peer=$(calc "$cpu * ${#all[@]} / ${#some[@]}" 0)
}

skeleton "$CORPUS" tree
printf '%s\n' INPUT=tree STRIP_FROM_PATH=tree INCLUDE_PATH=tree/include {RECURSIVE,EXTRACT_ALL,QUIET}=YES \
    {HAVE_DOT,GENERATE_LATEX,WARNINGS}=NO >Doxyfile
measure "${NEW_DOXYGEN:-doxygen}" Doxyfile
pages=$cpu
measure inclmap update html --doxyfile Doxyfile --view overview
ours=$cpu
row "Doxygen without graphs" "$pages s"
row "update --view overview" "$ours s for $(find html -name '*incl.png' | wc -l) graphs"
measure inclmap update html --doxyfile Doxyfile --view overview
row "  again, with nothing changed" "$cpu s"

for limit in 500 50; do
    dot_estimate $limit
    versus "update, against dot with up to $limit nodes" "$ours" "$peer"
    versus "  with Doxygen's own time added to ours" "$(calc "$ours + $pages")" "$peer"
done

# fit LABEL INPUT...: how many overviews are at most 750 px wide, and how many of them unscaled.
fit() {
    rm -rf fit
    inclmap build -q "${@:2}" --view overview --width 750 -T svg -o fit
    row "$1" "$(cat fit/*.svg | awk -F '"' '
        /^<svg width=/ { all++; narrow = $2 * 96 / 72 <= 751 }
        /^<g .*transform="scale/ { fit += narrow; full += narrow && /scale\(1 1\)/ }
        END { printf "%d of %d, %d at full text size", fit, all, full }')"
}

fit "the corpus's overviews that fit 750 px" "$CORPUS"
[ ! -d /usr/include/libxml2 ] || fit "  libxml2's" /usr/include/libxml2 -I /usr/include/libxml2
