# Reading the XML of the corpus, against the Doxygen run that writes it.
# shellcheck disable=SC2154 # measure sets peak
need_corpus
skeleton "$CORPUS" tree
against_doxygen "$PWD/tree" "reading the XML" xml
row "  its size; memory" "$(($(bytes xml '*.xml') / 1000000)) MB; $peak MB"
