# The time Doxygen spends drawing all its default graphs: its run, less the same run with a dot that
# does nothing. BENCH_TREES holds the source folders; BENCH_DOXYFILE, further settings.
# shellcheck disable=SC2154 # measure sets cpu and wall

make_idle_dot

# document DOXYGEN TREE DOT_PATH [FOLDER-TO-EMPTY]: set $best to the wall time.
document() {
    printf '%s\n' "INPUT = $2" "STRIP_FROM_PATH = $2" "DOT_PATH = $3" OUTPUT_DIRECTORY=out \
        RECURSIVE=YES EXTRACT_ALL=YES HAVE_DOT=YES QUIET=YES WARNINGS=NO GENERATE_LATEX=NO \
        "${BENCH_DOXYFILE:-}" >Doxyfile
    measure_best "out ${4:-}" "$1" Doxyfile
    best=$wall
}

against_stock() {
    local drawing
    drawing=$(calc "$best - $idle" 3)
    if [ "$(calc "($drawing > $idle / 50)" 0)" = 1 ]; then
        versus "$1" "$drawing" "$stock"
    else
        row "$1" "within 2% of the idle run ($idle s), against $stock s"
    fi
}

areas() {
    (cd out/html && grep '<area shape="rect"' ./*.html | sort)
}

for doxygen in doxygen ${NEW_DOXYGEN:+"$NEW_DOXYGEN"}; do
    for tree in ${BENCH_TREES:-/usr/include/libxml2 /usr/include/boost/program_options}; do
        name="$("$doxygen" -v | cut -d' ' -f1), ${tree##*/}"
        document "$doxygen" "$tree" "$PWD/no-dot"
        idle=$best
        document "$doxygen" "$tree" "$(dirname "$(command -v dot)")"
        stock=$(calc "$best - $idle" 3)
        areas >stock.areas
        document "$doxygen" "$tree" "$LIBEXEC" cache
        against_stock "$name, empty cache"
        document "$doxygen" "$tree" "$LIBEXEC"
        against_stock "$name, full cache"
        row "  rectangles that differ" "$(areas | comm -13 - stock.areas | wc -l) of $(wc -l <stock.areas)"
    done
done
