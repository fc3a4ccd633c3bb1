#include "search.h"

void search_clear(Search *search)
{
    g_free(search->arrivals);
    g_free(search->queue);
}

void search_begin(Search *search, const Digraph *graph)
{
    if (search->capacity < graph->count || search->stamp == G_MAXUINT) {
        search_clear(search);
        search->capacity = 2 * graph->count;
        search->arrivals = g_new0(Arrival, search->capacity);
        search->queue = g_new0(unsigned, search->capacity);
        search->stamp = 0;
    }
    search->graph = graph;
    search->stamp++;
    search->count = search->done = search->next_edge = search->end_edge = 0;
}

void search_finish(Search *search)
{
    while (search_next(search))
        search_follow(search);
}

void search_cycle(Search *search, const Digraph *graph, unsigned start, unsigned edge)
{
    search_begin(search, graph);
    search_add_start(search, start);
    while (search_next(search)) {
        if (search->from == start && search->edge != edge)
            continue;
        if (search->to == start)
            return;
        search_follow(search);
    }
}
