bin_inclmap_SOURCES += tools/site/chains.c
