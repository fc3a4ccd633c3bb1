# After one header gains an include: update against running Doxygen again in the same folder. Wall time.
# shellcheck disable=SC2154 # measure sets wall
cp -R "$LIGHT" tree
printf '%s\n' INPUT=tree {RECURSIVE,EXTRACT_ALL,QUIET,HAVE_DOT}=YES \
    {CLASS_GRAPH,COLLABORATION_GRAPH,DIRECTORY_GRAPH,GENERATE_LATEX,WARNINGS}=NO >Doxyfile
measure doxygen Doxyfile
cp -R html ours
measure inclmap update ours --doxyfile Doxyfile

echo '#include <fenv.h>' >>"$(find tree -name '*.h' | sort | tail -1)"
measure doxygen Doxyfile
peer=$wall
measure inclmap update ours --doxyfile Doxyfile
versus "update, against Doxygen" "$wall" "$peer"
row "  graphs" "$(sed -n 's/.*graphs: //p' measure.log)"
