/*
 * A breadth-first search that its caller steers. One Search serves many graphs, each time at a cost
 * in step with what it visits:
 *
 *     search_begin(&search, graph);
 *     search_add_start(&search, vertex);
 *     while (search_next(&search))
 *         if (wanted(search.edge))
 *             search_follow(&search);
 */
#ifndef INCLMAP_SEARCH_H
#define INCLMAP_SEARCH_H

#include "digraph.h"

typedef struct {
    unsigned from, edge; /* how the search came; NOWHERE at a start */
    unsigned depth;
    unsigned stamp; /* of the last search that came here */
} Arrival;

/* Start with all zeroes. */
typedef struct {
    unsigned from, edge, to; /* the edge that search_next() found */
    Arrival *arrivals;       /* by vertex; stale where search_has() is false */
    unsigned *queue, count;  /* the vertices that it has reached, in that order */

    const Digraph *graph;
    unsigned done, next_edge, end_edge, stamp, capacity;
} Search;

void search_clear(Search *search);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

void search_begin(Search *search, const Digraph *graph);

static inline bool search_has(const Search *search, unsigned vertex)
{
    return search->arrivals[vertex].stamp == search->stamp;
}

/* Each vertex at most once, and before search_next(). */
static inline void search_add_start(Search *search, unsigned vertex)
{
    search->arrivals[vertex] = (Arrival){NOWHERE, NOWHERE, 0, search->stamp};
    search->queue[search->count++] = vertex;
}

/* Turn to the next edge that leaves what has been reached. False if there is none. */
static inline bool search_next(Search *search)
{
    while (search->next_edge == search->end_edge) {
        if (search->done == search->count)
            return false;
        search->from = search->queue[search->done++];
        search->next_edge = search->graph->first[search->from];
        search->end_edge = search->graph->first[search->from + 1];
    }
    search->edge = search->next_edge++;
    search->to = search->graph->to[search->edge];
    return true;
}

/* How many edges lead from a start to the far end of the current one. */
static inline unsigned search_length(const Search *search)
{
    return search->arrivals[search->from].depth + 1;
}

/* Go along the current edge, unless its far end has been reached already. */
static inline void search_follow(Search *search)
{
    if (search_has(search, search->to))
        return;
    search->arrivals[search->to] =
        (Arrival){search->from, search->edge, search_length(search), search->stamp};
    search->queue[search->count++] = search->to;
}

/* Go along every edge that is left. */
void search_finish(Search *search);

/* Search until the current edge closes the shortest cycle that leaves @start by @edge. */
void search_cycle(Search *search, const Digraph *graph, unsigned start, unsigned edge);

#endif
