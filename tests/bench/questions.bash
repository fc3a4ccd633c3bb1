# The questions, in CPU time. On each database of BENCH_PROJECTS, cost against the compiler's -M for
# the same units. On BENCH_LINUX, a Linux source tree, or else on a generated one: cost against list,
# and the other questions against only reading the detailed list.
# shellcheck disable=SC2154 # measure sets cpu, wall and peak

# The compiler is slow, so it gets about this many entries of a database, evenly spread.
sample=100

for project in ${BENCH_PROJECTS:-/usr/src/googletest}; do
    find_database "$project"
    entries=$(jq length "$database")
    jq -r --argjson step $(((entries + sample - 1) / sample)) '.[range(0; length; $step)] |
        "cd \(.directory | @sh) && \(.command // (.arguments | @sh) |
            gsub(" \u0027?(-(o|MF|MQ|MT)\u0027? [^ ]+|-M?MD\u0027?)"; "")) -M -MG >/dev/null || true"' \
        "$database" >dependencies.sh
    CCACHE_DISABLE=1 measure bash dependencies.sh
    peer=$(calc "$cpu * $entries / $(wc -l <dependencies.sh)")
    measure_best '' inclmap cost "$database"
    versus "${project##*/}: cost of $entries units, against cc -M" "$cpu" "$peer"
done

if [ -n "${BENCH_LINUX:-}" ]; then
    tree=$BENCH_LINUX folder=drivers/net header=include/linux/sched.h common=include/linux/types.h
    flags=(-I"$tree"/{include,arch/x86/include,include/uapi,arch/x86/include/uapi} -D__KERNEL__)
else
    tree=tree folder=src header=include/h250.h common=include/h0.h flags=(-Itree/include)
    mkdir -p tree/{src,include}
    awk 'BEGIN {
        for (i = 0; i < 500; i++) {
            print "#pragma once" >(file = "tree/include/h" i ".h")
            if (i) printf "#include <h%d.h>\n#if LEVEL > %d\n#include <h%d.h>\n#endif\n", i / 2, i % 4, i - 1 >file
            close(file) }
        for (i = 0; i < 10000; i++) {
            printf "#define LEVEL %d\n#include <h%d.h>\n", i % 5, i % 500 >(file = "tree/src/s" i ".c")
            close(file) } }'
fi

echo "${tree##*/}:"
measure_best '' inclmap list "$tree" --base "$tree" "${flags[@]}"
peer=$cpu
measure_best '' inclmap cost "$tree" --base "$tree" "${flags[@]}"
row "  cost, as a multiple of list" "$(calc "$cpu / $peer")  ($cpu s against $peer s)"

inclmap list --detail "$tree" --base "$tree" "${flags[@]}" >detail.tsv 2>/dev/null
# An empty name is refused as soon as the list has been read.
measure_best '' bash -c '! inclmap why "" "" detail.tsv'
peer=$cpu
echo "  from its detailed list, as a multiple of the $peer s to read it:"
for question in "deps --root $header" "deps --root $common --direction included-by" \
    "deps --root $common --units" "why $header $common" "why $folder $common --cut" cycles cost; do
    measure_best '' bash -c "inclmap $question detail.tsv; [ \$? -lt 2 ]"
    row "    ${question//include\//}" "$(calc "$cpu / $peer")  ($cpu s)"
done
