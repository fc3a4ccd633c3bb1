# Scanning Linux (BENCH_LINUX, its unpacked source) and Boost's headers: against grep, against
# cpp-dependencies and an earlier inclmap (BENCH_EARLIER) if there are any, and on one core against
# all. Then a database whose entries each have their own config.h, in two sizes.
# shellcheck disable=SC2154 # measure sets cpu, wall and peak

# scan_large NAME FOLDER [OPTION]...
scan_large() {
    local scan=("${@:2}" --base "$2") ours
    grep -rc '#include' "$2" >/dev/null # into the file cache
    measure_best '' taskset -c 0 inclmap list "${scan[@]}"
    local alone=$wall
    mv measure.log one-core.log
    measure_best '' inclmap list "${scan[@]}"
    cmp one-core.log measure.log
    ours=$cpu
    row "$1" "$cpu s of CPU, $peak MB"
    versus "  wall time on $(nproc) cores, against one" "$wall" "$alone"
    measure_best '' inclmap cost "${scan[@]}"
    versus "  list, against cost ($peak MB)" "$ours" "$cpu"
    measure_best '' grep -rE --include='*.'{c,h,S,hpp,ipp} '^\s*#\s*include' "$2"
    versus "  against grep" "$ours" "$cpu"
    if command -v cpp-dependencies >/dev/null; then
        measure_best '' cpp-dependencies --dir "$2" --stats
        versus "  against cpp-dependencies" "$ours" "$cpu"
    fi
    if [ -n "${BENCH_EARLIER:-}" ]; then
        measure env -u LD_LIBRARY_PATH "$BENCH_EARLIER" list "${scan[@]}"
        versus "  against the earlier inclmap ($peak MB)" "$ours" "$cpu"
    fi
}

if [ -d "${BENCH_LINUX:-}" ]; then
    scan_large Linux "$BENCH_LINUX" -I"$BENCH_LINUX"/{,arch/x86/}include \
        -I"$BENCH_LINUX"/{,arch/x86/}include/uapi -D__KERNEL__
else
    echo "Linux: skipped, needs BENCH_LINUX"
fi
if [ -d /usr/include/boost ]; then
    scan_large Boost /usr/include/boost
else
    echo "Boost: skipped, needs its headers"
fi

for entries in 2000 20000; do
    mkdir db$entries
    (cd db$entries && seq -f m%.0f $entries | xargs mkdir && awk -v entries=$entries 'BEGIN {
        print "#include \"config.h\"" >"common.h"
        for (i = 1; i <= entries; i++) {
            source = "m" i "/s.c"; config = "m" i "/config.h"
            print "#include <common.h>" >source; printf "" >config; close(source); close(config)
            printf "%s{\"directory\": \".\", \"file\": \"%s\", \"command\": \"cc -Im%d -I. %s\"}\n",
                (i > 1 ? "," : "["), source, i, source }
        print "]" }' >compile_commands.json)
    measure_best '' inclmap list --detail db$entries/compile_commands.json
    row "$entries entries, each with its own config.h" "$cpu s, $peak MB"
done
