# Everything but layout (reading, views, DOT text, keys, files) on the corpus and on ten copies of it.
# shellcheck disable=SC2154 # measure sets cpu, wall and peak
need_corpus

for copies in 1 10; do
    for copy in $(seq $copies); do
        awk -F '\t' -v OFS='\t' -v top="copy$copy/" '{ $1 = top $1; if ($3) $3 = top $3; print }' "$CORPUS"
    done >list.tsv
    measure inclmap build list.tsv -T dot -o out$copies
    first="$cpu s, $peak MB"
    measure inclmap build list.tsv -T dot -o out$copies
    row "$(cut -f1 list.tsv | uniq | wc -l) files" "first run $first; rerun $cpu s, $peak MB (CPU time)"
done
