/*
 * Drawing ahead. Up to 1.16, Doxygen writes all its DOT files and then starts dot for each, in
 * order of name, and for a small graph the start costs more than the drawing. So a call that has to
 * start Graphviz also puts the next few into the cache.
 */
#ifndef INCLMAP_AHEAD_H
#define INCLMAP_AHEAD_H

#include "call.h"

/*
 * The paths of the small DOT files that Doxygen will ask for after @call; none for other callers.
 */
GPtrArray *graphs_ahead(const Call *call);

#endif
