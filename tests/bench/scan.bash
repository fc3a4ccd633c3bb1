# Scanning, in CPU time: against clang-scan-deps on a database, against Doxygen on the same tree,
# and on generated trees of two sizes. BENCH_PROJECTS holds source folders;
# CMake makes a database for those without a build/compile_commands.json.
# shellcheck disable=SC2154 # measure sets cpu, wall and peak

scan_deps=$(compgen -c clang-scan-deps | sort -V | tail -1)
for project in ${BENCH_PROJECTS:-/usr/src/googletest}; do
    find_database "$project"
    echo "${project##*/}: $(grep -c '"file"' "$database") entries"
    if [ -n "$scan_deps" ]; then
        measure_best '' "$scan_deps" -j 1 -compilation-database "$database"
        peer=$cpu
        measure_best '' inclmap list "$database"
        versus "  the database, against clang-scan-deps" "$cpu" "$peer"
    fi
    against_doxygen "$project" "  the tree" "$project"
done

# Modules of 50 headers and 50 sources, with guards and conditions, on a common base.
for files in 2000 20000; do
    mkdir tree$files
    (cd tree$files && seq -f m%.0f 0 $((files / 100 - 1)) | xargs mkdir && awk -v modules=$((files / 100)) 'BEGIN {
        for (m = 0; m < modules; m++) for (i = 0; i < 50; i++) {
            header = "m" m "/h" i ".h"; source = "m" m "/s" i ".c"
            printf "#ifndef M%d_%d\n#define M%d_%d\n#include <stdio.h>\n", m, i, m, i >header
            if (i) printf "#if LEVEL > %d\n#include \"h%d.h\"\n#endif\n", i % 3, i - 1 >header
            if (m) printf "#include <m0/h%d.h>\n", i >header
            print "#endif" >header
            printf "#define LEVEL %d\n#include \"h%d.h\"\n", i % 5, i >source
            close(header); close(source) } }')
    measure_best '' inclmap list tree$files -I tree$files
    row "a generated tree of $files files" "$cpu s, $peak MB"
done
