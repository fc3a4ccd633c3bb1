/* Putting vertices that depend on each other in the order that the least weight runs against. */
#ifndef INCLMAP_FOLDER_LAYERS_H
#define INCLMAP_FOLDER_LAYERS_H

#include "query/digraph.h"

/* Up to this many vertices in a component, no order is better. Past it, the problem is too hard. */
enum { EXACT_LAYERS = 16 };

/*
 * A place for each vertex among those of its @component, for the caller to free. Without the edges
 * that lead to an earlier place, there is no cycle. @weights is by edge; no edge is a loop.
 */
unsigned *order_in_layers(const Digraph *graph, const unsigned *weights, const unsigned *component);

#endif
