/* From what the scan found to the index and the warnings. */
#ifndef INCLMAP_SCAN_REPORT_H
#define INCLMAP_SCAN_REPORT_H

#include "search.h"

/* Add the nodes and edges to @index. Returns the Sources that have includes there, in order. */
GPtrArray *fill_index(Scan *scan, inclmap_index *index);

/* Whether @edge of @include is part of the result. */
bool edge_counts(const Directive *include, const Edge *edge);

/* Warn about what is wrong with the includes of @sources. */
void diagnose(Scan *scan, const GPtrArray *sources);

#endif
