# The time Doxygen spends drawing all its default graphs: its run, less the same run with a dot that
# does nothing. BENCH_TREES holds the source folders; BENCH_DOXYFILE, further settings.
# shellcheck disable=SC2154 # measure sets cpu and wall

mkdir no-dot
printf '#!/bin/sh\n' >no-dot/dot
chmod +x no-dot/dot

# document DOXYGEN TREE DOT_PATH
document() {
    rm -rf out
    printf '%s\n' "INPUT = $2" "STRIP_FROM_PATH = $2" "DOT_PATH = $3" OUTPUT_DIRECTORY=out \
        RECURSIVE=YES EXTRACT_ALL=YES HAVE_DOT=YES QUIET=YES WARNINGS=NO GENERATE_LATEX=NO \
        "${BENCH_DOXYFILE:-}" >Doxyfile
    measure "$1" Doxyfile
}

for doxygen in doxygen ${NEW_DOXYGEN:+"$NEW_DOXYGEN"}; do
    for tree in ${BENCH_TREES:-/usr/include/libxml2 /usr/include/boost/program_options}; do
        name="$("$doxygen" -v | cut -d' ' -f1), ${tree##*/}"
        document "$doxygen" "$tree" "$PWD/no-dot"
        idle=$wall
        document "$doxygen" "$tree" "$(dirname "$(command -v dot)")"
        stock=$(calc "$wall - $idle")
        (cd out/html && grep -E '<area shape="rect"' ./*.html | sort) >stock.areas
        rm -rf "$INCLMAP_CACHE_DIR"
        for cache in empty full; do
            document "$doxygen" "$tree" "$LIBEXEC"
            versus "$name, $cache cache" "$(calc "($wall - $idle > 0.01 ? $wall - $idle : 0.01)")" "$stock"
        done
        (cd out/html && grep -E '<area shape="rect"' ./*.html | sort) | diff stock.areas - >differences || :
        row "  rectangles that differ" "$(grep -c '^<' differences) of $(wc -l <stock.areas)"
    done
done
