# After one header of the corpus gains an include: update against Doxygen, which runs again in the
# same folder and so draws only the graphs that changed. CPU time.
# shellcheck disable=SC2154 # measure sets cpu
need_corpus
skeleton "$CORPUS" tree
printf '%s\n' INPUT=tree STRIP_FROM_PATH=tree {RECURSIVE,EXTRACT_ALL,QUIET,HAVE_DOT}=YES \
    {CLASS_GRAPH,COLLABORATION_GRAPH,DIRECTORY_GRAPH,GENERATE_LATEX,WARNINGS}=NO \
    DOT_MULTI_TARGETS=YES >Doxyfile
measure doxygen - <<<$'@INCLUDE=Doxyfile\nDOT_PATH='"$LIBEXEC"
first=$cpu
cp -Rp html ours
measure inclmap update ours --doxyfile Doxyfile --check
row "update --check, with nothing to do" "$cpu s"

# Of the headers that are included, the one in the middle by how often.
header=$(cut -f3 "$CORPUS" | grep . | sort | uniq -c | sort -n | awk '{ at[NR] = $2 } END { print at[int(NR / 2)] }')
echo '#include <fenv.h>' >>"tree/$header"
measure doxygen Doxyfile
again=$cpu
measure inclmap update ours --doxyfile Doxyfile --no-cache
versus "update after an edit, against Doxygen again" "$cpu" "$again"
versus "    against its first run, with our dot" "$cpu" "$first"
row "  graphs" "$(sed -n 's/.*graphs: //p' measure.log)"
