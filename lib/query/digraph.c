/* Tarjan's algorithm, with its recursion kept in arrays. */
#include "digraph.h"

#define UNASSIGNED G_MAXUINT

typedef struct {
    unsigned entered; /* from 1 */
    unsigned low, next_edge, caller;
} Visit;

void digraph_clear(Digraph *graph)
{
    g_free(graph->first);
    g_free(graph->to);
}

unsigned *digraph_components(const Digraph *graph, unsigned *finished)
{
    unsigned *component = g_new0(unsigned, graph->count);
    g_autofree Visit *visits = g_new0(Visit, graph->count);
    g_autofree unsigned *open = g_new0(unsigned, graph->count);
    unsigned clock = 0, open_count = 0, components = 0;
    for (unsigned start = 0; start < graph->count; start++) {
        if (visits[start].entered)
            continue;
        visits[start].caller = UNASSIGNED;
        for (unsigned at = start; at != UNASSIGNED;) {
            Visit *visit = &visits[at];
            if (!visit->entered) {
                visit->entered = visit->low = ++clock;
                visit->next_edge = graph->first[at];
                component[at] = UNASSIGNED;
                open[open_count++] = at;
            }
            if (visit->next_edge < graph->first[at + 1]) {
                unsigned to = graph->to[visit->next_edge];
                if (!visits[to].entered) { /* the edge is looked at again on return */
                    visits[to].caller = at;
                    at = to;
                    continue;
                }
                if (component[to] == UNASSIGNED)
                    visit->low = MIN(visit->low, visits[to].low);
                visit->next_edge++;
                continue;
            }
            while (visit->low == visit->entered && component[at] == UNASSIGNED)
                component[open[--open_count]] = components;
            components += visit->low == visit->entered;
            if (finished)
                *finished++ = at;
            at = visit->caller;
        }
    }
    return component;
}
