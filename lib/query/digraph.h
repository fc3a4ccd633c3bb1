/* A directed graph of numbered vertices, and its cycles. */
#ifndef INCLMAP_DIGRAPH_H
#define INCLMAP_DIGRAPH_H

#include <glib.h>

/* The edges of vertex v lead to to[first[v]] up to, but without, to[first[v + 1]]. */
typedef struct {
    unsigned count;
    unsigned *first, *to;
} Digraph;

void digraph_clear(Digraph *graph);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Digraph, digraph_clear)

/*
 * A number for each vertex, shared by those that reach each other. No edge leads to a higher one.
 * Unless NULL, @finished gets the vertices in the order in which a depth-first walk is done with
 * them.
 */
unsigned *digraph_components(const Digraph *graph, unsigned *finished);

#endif
