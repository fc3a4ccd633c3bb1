/* Which includes an overview draws as edges. */
#include "overview.h"

typedef struct {
    unsigned from;
    ViewEdge edge;
} Line;

/*
 * Between single files every include counts; otherwise, shortest ways and those back to the root.
 */
static bool is_line(const View *view, unsigned source, unsigned edge)
{
    const Reach *reach = view->reach;
    const Reached *target = &reach->files[reach->graph.to[edge]];
    const ViewNode *from = view_node(view, reach->files[source].node);
    const ViewNode *to = view_node(view, target->node);
    if (from->file && to->file)
        return true;
    if (from == to || to->role == NODE_SYSTEM)
        return false;
    return to->role == NODE_ROOT ||
           (target->include == reach->includes[edge] &&
            (from->file || to->file || to->members->pdata[0] == target->file));
}

static void collect_lines(View *view, GArray *lines)
{
    const Reach *reach = view->reach;
    for (unsigned source = 0; source < reach->graph.count; source++) {
        unsigned from = reach->files[source].node;
        view_node(view, from)->left_out = reach->files[source].beyond;
        for (unsigned i = reach->graph.first[source]; i < reach->graph.first[source + 1]; i++) {
            unsigned target = reach->graph.to[i], to = reach->files[target].node;
            bool in_cycle = reach->component[source] == reach->component[target];
            NodeRole role = view_node(view, to)->role;
            view_node(view, from)->left_out += role == NODE_FOLDER || role == NODE_MORE;
            if (is_line(view, source, i))
                g_array_append_val(
                    lines, ((Line){from, {to, reach->includes[i], 1, .in_cycle = in_cycle}}));
        }
    }
    for (unsigned to = 0; to < view->nodes->len; to++)
        if (view_node(view, to)->role == NODE_SYSTEM)
            g_array_append_val(lines, ((Line){0, {.to = to, .weight = 1}}));
}

static int compare_sources(const void *a, const void *b)
{
    return (int)((const Line *)a)->from - (int)((const Line *)b)->from;
}

/* Lines between the same two nodes make one edge, as certain as the most certain of them. */
static void merge_lines(View *view, const GArray *lines)
{
    g_autofree unsigned *latest = g_new0(unsigned, view->nodes->len); /* edge into it, plus 1 */
    for (unsigned position = 0, i = 0; position < view->nodes->len; position++) {
        ViewNode *from = view_node(view, position);
        from->first_edge = view->edges->len;
        for (; i < lines->len && g_array_index(lines, Line, i).from == position; i++) {
            ViewEdge edge = g_array_index(lines, Line, i).edge;
            if (latest[edge.to] <= from->first_edge) {
                latest[edge.to] = g_array_append_val(view->edges, edge)->len;
                continue;
            }
            ViewEdge *same = &g_array_index(view->edges, ViewEdge, latest[edge.to] - 1);
            same->weight++;
            same->in_cycle |= edge.in_cycle;
            if (is_plain_include(edge.include))
                same->include = edge.include;
        }
        from->edge_count = view->edges->len - from->first_edge;
    }
}

void overview_drop_edges(View *view, const bool *dropped)
{
    ViewEdge *edges = (void *)view->edges->data;
    unsigned kept = 0;
    for (unsigned i = 0; i < view->nodes->len; i++) {
        ViewNode *node = view_node(view, i);
        unsigned start = node->first_edge, end = start + node->edge_count;
        node->first_edge = kept;
        for (unsigned edge = start; edge < end; edge++)
            if (!dropped[edge])
                edges[kept++] = edges[edge];
        node->edge_count = kept - node->first_edge;
    }
    g_array_set_size(view->edges, kept);
}

/*
 * Nearly every file leads into a large group. It keeps the edge from nearest the root, which
 * connects it, and the one that leads to most of it. The other files say "+N".
 */
static void thin_group_edges(View *view)
{
    const ViewEdge *edges = (void *)view->edges->data;
    g_autofree const ViewEdge **heaviest = g_new0(const ViewEdge *, view->nodes->len);
    g_autofree bool *dropped = g_new0(bool, view->edges->len);
    for (unsigned i = 0; i < view->edges->len; i++) {
        const ViewEdge **best = &heaviest[edges[i].to];
        dropped[i] = *best && view_node(view, edges[i].to)->members;
        if (!*best || edges[i].weight > (*best)->weight)
            *best = &edges[i];
    }
    for (unsigned i = 0; i < view->edges->len; i++)
        dropped[i] &= heaviest[edges[i].to] != &edges[i];
    overview_drop_edges(view, dropped);
}

void overview_connect(View *view)
{
    g_autoptr(GArray) lines = g_array_new(false, false, sizeof(Line));
    collect_lines(view, lines);
    g_array_sort(lines, compare_sources);
    merge_lines(view, lines);
    thin_group_edges(view);
}
