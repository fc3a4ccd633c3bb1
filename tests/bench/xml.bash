# Reading the XML of the corpus, against a Doxygen run that writes nothing else.
# shellcheck disable=SC2154 # measure sets cpu, wall and peak
need_corpus
skeleton "$CORPUS" tree
printf '%s\n' INPUT=tree STRIP_FROM_PATH=tree RECURSIVE=YES EXTRACT_ALL=YES QUIET=YES WARNINGS=NO \
    HAVE_DOT=NO GENERATE_HTML=NO GENERATE_LATEX=NO GENERATE_XML=YES XML_PROGRAMLISTING=NO >Doxyfile
measure doxygen Doxyfile
writing=$cpu
measure inclmap list xml
versus "reading $(($(bytes xml '*.xml') / 1000000)) MB of XML, against writing it (CPU)" "$cpu" "$writing"
row "  memory" "$peak MB"
