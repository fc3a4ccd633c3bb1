/* What Doxygen would make of the files in an index: their labels, pages and listings. */
#ifndef INCLMAP_DOCUMENTED_H
#define INCLMAP_DOCUMENTED_H

#include "doxygen/options.h"
#include "index/index.h"

/* See inclmap_index_use_doxyfile(). */
bool index_use_doxyfile(inclmap_index *index, const inclmap_doxyfile *doxyfile,
                        const DoxygenOptions *options, const char *base, char **error);

#endif
