/* Transitive reduction, edge by edge, so that it is right in the presence of cycles too. */
#include "overview.h"

/* An edge whose detour is not found within this many steps stays, which is never wrong. */
enum { SEARCH_STEPS = 20000 };

typedef struct {
    const Digraph *graph;
    const unsigned *component;
    bool *usable;           /* by edge: it may be part of a detour */
    unsigned *seen, *queue; /* by node */
} Search;

static bool has_detour(const Search *search, unsigned from, unsigned edge)
{
    const Digraph *graph = search->graph;
    unsigned goal = graph->to[edge], stamp = edge + 1, length = 0, steps = 0;
    search->seen[from] = stamp;
    search->queue[length++] = from;
    for (unsigned i = 0; i < length; i++) {
        unsigned at = search->queue[i];
        for (unsigned next = graph->first[at]; next < graph->first[at + 1]; next++) {
            unsigned to = graph->to[next];
            if (++steps > SEARCH_STEPS)
                return false;
            if (next == edge || !search->usable[next] || search->seen[to] == stamp ||
                search->component[to] < search->component[goal])
                continue;
            if (to == goal)
                return true;
            search->seen[to] = stamp;
            search->queue[length++] = to;
        }
    }
    return false;
}

static bool may_drop(const View *view, unsigned from, const ViewEdge *edge, bool in_cycles)
{
    const ViewNode *source = view_node(view, from), *target = view_node(view, edge->to);
    if (!source->file || !target->file || edge->include->flags & INCLUDE_IMPORT)
        return false;
    /* Without its shortest ways in, a cycle would be drawn as one long chain. */
    return !edge->in_cycle || (in_cycles && target->depth <= source->depth);
}

/* A detour runs through single files only: a path through a folder's node need not be a chain. */
void overview_reduce(View *view, bool in_cycles)
{
    g_auto(Digraph) graph = view_digraph(view);
    g_autofree unsigned *component = digraph_components(&graph, NULL);
    g_autofree unsigned *seen = g_new0(unsigned, graph.count);
    g_autofree unsigned *queue = g_new0(unsigned, graph.count);
    g_autofree bool *usable = g_new0(bool, view->edges->len);
    g_autofree bool *dropped = g_new0(bool, view->edges->len);
    const ViewEdge *edges = (void *)view->edges->data;
    for (unsigned edge = 0; edge < view->edges->len; edge++)
        usable[edge] =
            view_node(view, edges[edge].to)->file && is_plain_include(edges[edge].include);
    Search search = {&graph, component, usable, seen, queue};
    for (unsigned from = graph.count; from--;)
        for (unsigned edge = graph.first[from + 1]; edge-- > graph.first[from];)
            if (may_drop(view, from, &edges[edge], in_cycles) && has_detour(&search, from, edge)) {
                dropped[edge] = true;
                usable[edge] = false;
            }
    overview_drop_edges(view, dropped);
}

bool overview_fan_out(View *view)
{
    g_autofree bool *certain = g_new0(bool, view->nodes->len);
    g_autofree bool *dropped = g_new0(bool, view->edges->len);
    const ViewEdge *edges = (void *)view->edges->data;
    unsigned count = view->edges->len, own = view_node(view, 0)->edge_count;
    for (unsigned edge = 0; edge < own; edge++)
        certain[edges[edge].to] = view_node(view, edges[edge].to)->role == NODE_FILE &&
                                  !is_conditional(edges[edge].include);
    for (unsigned from = 1; from < view->nodes->len; from++) {
        const ViewNode *node = view_node(view, from);
        for (unsigned i = 0; node->file && node->direct && i < node->edge_count; i++)
            dropped[node->first_edge + i] = certain[view_edge(view, node, i)->to];
    }
    overview_drop_edges(view, dropped);
    return view->edges->len < count;
}
