# The whole site of the corpus, against dot on a sample of its full graphs; reruns; and how many pictures fit.
# shellcheck disable=SC2154 # measure sets cpu and peak
need_corpus
step=${BENCH_SITE_STEP:-25}

# fitting LABEL SITE
fitting() {
    row "$1: pictures within 1600 x 1600 px" "$(
        grep -rho 'class="incl" width="[0-9]*" height="[0-9]*' "$2/files" |
            awk -F'"' '{ fit += $4 <= 1600 && $6 <= 1600; w = $4 > w ? $4 : w; h = $6 > h ? $6 : h }
                END { printf "%.1f%% of %d; widest %d, tallest %d", 100 * fit / NR, NR, w, h }'
    )"
}

measure inclmap site "$CORPUS" -o site --no-cache
ours=$cpu
measure inclmap site "$CORPUS" -o site --no-cache
versus "site: unchanged rerun, and first run" "$cpu" "$ours"

# Every Nth graph in order of size, from the middle of the first N, so that heavy ones get their share.
inclmap build -q "$CORPUS" -T dot -o full --no-cache
mkdir sample
find full -name '*.dot' -printf '%s %p\n' | sort -n | sed -n "$(((step + 1) / 2))~${step}s/^[0-9]* //p" |
    xargs -d '\n' cp -t sample
scale=$(calc "$(find full -name '*.dot' | wc -l) / $(find sample -name '*.dot' | wc -l)" 4)
measure dot -Tpng -Tcmapx -O sample/*.dot
versus "site: CPU time, dot's from 1 graph in $step" "$ours" "$(calc "$cpu * $scale" 0)"
versus "site: bytes" "$(calc "$(bytes site '*') / 1e6" 0)" \
    "$(calc "$(bytes sample '*.dot.*') * $scale / 1e6" 0)" MB
fitting corpus site

for tree in "$LIGHT" /usr/include/eigen3 /usr/include/boost/asio; do
    [ -d "$tree" ] || continue
    rm -r site
    measure inclmap site "$tree" -o site --no-cache
    fitting "${tree##*/}" site
done
