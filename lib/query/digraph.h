/* A directed graph of numbered vertices, and what can be worked out from its shape alone. */
#ifndef INCLMAP_DIGRAPH_H
#define INCLMAP_DIGRAPH_H

#include <stdbool.h>

#include <glib.h>

/* In place of a vertex or an edge. */
#define NOWHERE G_MAXUINT

/* The edges of vertex v lead to to[first[v]] up to, but without, to[first[v + 1]]. */
typedef struct {
    unsigned count;
    unsigned *first, *to;
} Digraph;

void digraph_clear(Digraph *graph);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Digraph, digraph_clear)

/*
 * The graph of @count vertices with an edge from each of @edges @tails to its match among @heads.
 * Unless NULL, *@origins gets, for each of the graph's edges, its position in those arrays.
 */
Digraph digraph_from_pairs(unsigned count, const unsigned *tails, const unsigned *heads,
                           unsigned edges, unsigned **origins);

/* @graph with each edge turned round. @origins is as above, and gives edges of @graph. */
Digraph digraph_reverse(const Digraph *graph, unsigned **origins);

/*
 * A number for each vertex, shared by those that reach each other. No edge leads to a higher one.
 * Unless NULL, @finished gets the vertices in the order in which a depth-first walk is done with
 * them.
 */
unsigned *digraph_components(const Digraph *graph, unsigned *finished);

/* What lies on every way from vertex 0 to another vertex. */
typedef struct {
    unsigned vertex; /* the last such vertex before it; NOWHERE for vertex 0 */
    unsigned edge;   /* the edge by which every way first enters it; NOWHERE if there are several */
} Dominator;

/*
 * The Dominator of each vertex, all of which vertex 0 must reach. @order gets the vertices, each
 * after its dominator.
 */
Dominator *digraph_dominators(const Digraph *graph, unsigned *order);

/*
 * Mark in @cut, by edge, the fewest edges that part @goal from @start; of several such sets, the
 * one nearest to @start. Edges that are @fixed are never taken; if they form a way by themselves,
 * all others are.
 */
void digraph_cut(const Digraph *graph, const bool *fixed, unsigned start, unsigned goal, bool *cut);

#endif
