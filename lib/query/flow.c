/* The smallest cut, from the greatest flow by Dinic's algorithm. */
#include "search.h"

/* Edge e of the graph gives two arcs: 2e along it, and 2e + 1 against it. */
typedef struct {
    Digraph arcs;
    unsigned *numbers; /* of the arc that each edge of `arcs` is */
    unsigned *room;    /* by arc: how much more can flow */
    Search levels;
} Flow;

static Flow flow_new(const Digraph *graph, const bool *fixed)
{
    unsigned count = 2 * graph->first[graph->count];
    Flow flow = {.room = g_new0(unsigned, count)};
    g_autofree unsigned *tails = g_new0(unsigned, count);
    g_autofree unsigned *heads = g_new0(unsigned, count);
    for (unsigned vertex = 0; vertex < graph->count; vertex++)
        for (unsigned edge = graph->first[vertex]; edge < graph->first[vertex + 1]; edge++) {
            tails[2 * edge] = heads[2 * edge + 1] = vertex;
            heads[2 * edge] = tails[2 * edge + 1] = graph->to[edge];
            flow.room[2 * edge] = fixed[edge] ? G_MAXINT : 1;
        }
    flow.arcs = digraph_from_pairs(graph->count, tails, heads, count, &flow.numbers);
    return flow;
}

/* Find how far each vertex is from @start by arcs with room for @amount. Is @goal among them? */
static bool measure_levels(Flow *flow, unsigned start, unsigned goal, unsigned amount)
{
    search_begin(&flow->levels, &flow->arcs);
    search_add_start(&flow->levels, start);
    while (search_next(&flow->levels))
        if (flow->room[flow->numbers[flow->levels.edge]] >= amount)
            search_follow(&flow->levels);
    return search_has(&flow->levels, goal);
}

/* Send flow along shortest ways until none is left. */
static void fill_levels(Flow *flow, unsigned start, unsigned goal)
{
    const Digraph *arcs = &flow->arcs;
    g_autofree unsigned *next = g_memdup2(arcs->first, arcs->count * sizeof *next);
    g_autofree unsigned *way = g_new0(unsigned, arcs->count);
    way[0] = start;
    for (unsigned depth = 0; next[start] < arcs->first[start + 1];) {
        unsigned at = way[depth], edge = next[at];
        if (at == goal) {
            while (depth) {
                unsigned arc = flow->numbers[next[way[--depth]]];
                flow->room[arc]--;
                flow->room[arc ^ 1]++;
            }
        } else if (edge == arcs->first[at + 1]) {
            next[way[--depth]]++;
        } else if (flow->room[flow->numbers[edge]] && search_has(&flow->levels, arcs->to[edge]) &&
                   flow->levels.arrivals[arcs->to[edge]].depth == depth + 1) {
            way[++depth] = arcs->to[edge];
        } else {
            next[at]++;
        }
    }
}

void digraph_cut(const Digraph *graph, const bool *fixed, unsigned start, unsigned goal, bool *cut)
{
    Flow flow = flow_new(graph, fixed);
    bool hopeless = measure_levels(&flow, start, goal, G_MAXINT);
    while (!hopeless && measure_levels(&flow, start, goal, 1))
        fill_levels(&flow, start, goal);
    for (unsigned vertex = 0; vertex < graph->count; vertex++)
        for (unsigned edge = graph->first[vertex]; edge < graph->first[vertex + 1]; edge++)
            cut[edge] = hopeless ? !fixed[edge]
                                 : search_has(&flow.levels, vertex) &&
                                       !search_has(&flow.levels, graph->to[edge]);
    digraph_clear(&flow.arcs);
    search_clear(&flow.levels);
    g_free(flow.numbers);
    g_free(flow.room);
}
