/* From what the scan found to the index and the warnings. */
#ifndef INCLMAP_SCAN_REPORT_H
#define INCLMAP_SCAN_REPORT_H

#include "edges.h"

/* Add the files and lines to @index. Returns the Sources whose includes are drawn, by name. */
GPtrArray *fill_index(const Edges *edges, inclmap_index *index);

/* After that, add the units, and mark the lines that most of them skip. */
void add_units(const Edges *edges, const Findings *findings, inclmap_index *index);

/* Warn about what is wrong with the includes of @sources. */
void diagnose(const Edges *edges, const GPtrArray *sources);

#endif
