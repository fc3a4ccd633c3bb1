#include "digraph.h"

typedef struct {
    unsigned entered; /* from 1 */
    unsigned low, next_edge, caller;
} Visit;

void digraph_clear(Digraph *graph)
{
    g_free(graph->first);
    g_free(graph->to);
}

Digraph digraph_from_pairs(unsigned count, const unsigned *tails, const unsigned *heads,
                           unsigned edges, unsigned **origins)
{
    Digraph graph = {count, g_new0(unsigned, count + 1), g_new(unsigned, edges)};
    if (origins)
        *origins = g_new(unsigned, edges);
    for (unsigned i = 0; i < edges; i++)
        graph.first[tails[i]]++;
    for (unsigned vertex = 0; vertex < count; vertex++)
        graph.first[vertex + 1] += graph.first[vertex];
    for (unsigned i = edges; i-- > 0;) {
        unsigned edge = --graph.first[tails[i]];
        graph.to[edge] = heads[i];
        if (origins)
            (*origins)[edge] = i;
    }
    return graph;
}

Digraph digraph_reverse(const Digraph *graph, unsigned **origins)
{
    unsigned edges = graph->first[graph->count];
    g_autofree unsigned *tails = g_new0(unsigned, edges);
    for (unsigned vertex = 0; vertex < graph->count; vertex++)
        for (unsigned edge = graph->first[vertex]; edge < graph->first[vertex + 1]; edge++)
            tails[edge] = vertex;
    return digraph_from_pairs(graph->count, graph->to, tails, edges, origins);
}

/* Tarjan's algorithm, with its recursion kept in arrays. */
unsigned *digraph_components(const Digraph *graph, unsigned *finished)
{
    unsigned *component = g_new0(unsigned, graph->count);
    g_autofree Visit *visits = g_new0(Visit, graph->count);
    g_autofree unsigned *open = g_new0(unsigned, graph->count);
    unsigned clock = 0, open_count = 0, components = 0;
    for (unsigned start = 0; start < graph->count; start++) {
        if (visits[start].entered)
            continue;
        visits[start].caller = NOWHERE;
        for (unsigned at = start; at != NOWHERE;) {
            Visit *visit = &visits[at];
            if (!visit->entered) {
                visit->entered = visit->low = ++clock;
                visit->next_edge = graph->first[at];
                component[at] = NOWHERE;
                open[open_count++] = at;
            }
            if (visit->next_edge < graph->first[at + 1]) {
                unsigned to = graph->to[visit->next_edge];
                if (!visits[to].entered) { /* the edge is looked at again on return */
                    visits[to].caller = at;
                    at = to;
                    continue;
                }
                if (component[to] == NOWHERE)
                    visit->low = MIN(visit->low, visits[to].low);
                visit->next_edge++;
                continue;
            }
            while (visit->low == visit->entered && component[at] == NOWHERE)
                component[open[--open_count]] = components;
            components += visit->low == visit->entered;
            if (finished)
                *finished++ = at;
            at = visit->caller;
        }
    }
    return component;
}
