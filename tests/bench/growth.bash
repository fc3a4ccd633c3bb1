# Shapes that once made planning and reruns grow with the square of the project. Each row is the CPU
# time for ten times the files, over that for the small project; in step with the job is 10x.
# shellcheck disable=SC2154 # measure sets cpu

# shape NAME N: an include list of about N files.
shape() {
    awk -v shape="$1" -v n="$2" '
        function row(from, to) { print from "\t" to }
        function header(i) { return "d" int(i / 50) "/h" i ".h" }
        function any(count) { seed = (seed * 16807 + 1) % 2147483647; return seed % count }
        BEGIN {
            width = n / 20
            for (i = 0; i < n; i++)
                if (shape == "cycle") { # a tree in which each header also includes its parent
                    for (j = 4 * i + 1; j <= 4 * i + 4 && j < n; j++) row(header(i), header(j))
                    if (i) row(header(i), header(int((i - 1) / 4)))
                } else if (shape == "layers" && i < n / 2) { # ten of them, on ten hub headers
                    layer = int(i / width)
                    for (j = 0; j < 2; j++) {
                        row(header(i), "hub" any(10) ".h")
                        if (layer) row(header(i), header((layer - 1) * width + any(width)))
                        row("s" i ".c", header(j ? layer * width + any(width) : i))
                    }
                } else if (shape == "umbrella") { # one header includes all others
                    row(header(i), "config.h")
                    row("all.h", header(i))
                    if (i % 10 == 0) row("s" i ".c", "all.h")
                } else if (shape == "chain") {
                    row(header(i), header(i + 1))
                    row(header(i), "<stdio.h>")
                }
        }'
}

# grows LABEL SHAPE N first|rerun COMMAND ARGUMENT...
grows() {
    local times=() files
    for files in "$3" $(($3 * 10)); do
        shape "$2" "$files" >list.tsv
        rm -rf out
        if [ "$4" = rerun ]; then
            measure inclmap "$5" list.tsv -o out "${@:6}"
            measure_best '' inclmap "$5" list.tsv -o out "${@:6}"
        else
            measure_best out inclmap "$5" list.tsv -o out "${@:6}"
        fi
        times+=("$cpu")
    done
    versus "$1" "${times[0]}" "${times[1]}"
}

grows "one cycle: a shard of 1000" cycle 2000 first build -T dot --shard 1/1000
grows "layers: a shard of 1000" layers 5000 first build -T dot --shard 1/1000
grows "a chain: small graphs, rerun" chain 1000 rerun build -T dot --max-nodes 5 --direction includes
grows "an umbrella header: site, rerun" umbrella 500 rerun site

shape cycle 1000 >list.tsv
measure_best out inclmap build list.tsv -T dot -o out
whole=$cpu
measure_best out inclmap build list.tsv -T dot -o out --shard 1/10
versus "one cycle: the whole over a shard of 10" "$cpu" "$whole"
