#ifndef INCLMAP_CYCLES_H
#define INCLMAP_CYCLES_H

#include "chains.h"

/* Files that all reach each other can form more cycles than anyone could list. */
enum { CYCLES_PER_TANGLE = 100 };

/*
 * A cycle through each include that lies on one, @most for each tangle. @settled is by
 * IncludeLine.id: the lines that it marks need no cycle, and afterwards it also marks all lines
 * that lie on one.
 */
inclmap_chains *find_cycles(inclmap_index *index, bool *settled, size_t most);

#endif
