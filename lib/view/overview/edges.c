/*
 * Which includes an overview draws as edges. Between single files every include counts. At a group
 * only these do: steps of shortest chains, a way in that has no condition, and those back to the
 * root. So nothing here looks at the files inside a group one by one.
 */
#include "overview.h"

typedef struct {
    unsigned from;
    ViewEdge edge;
} Line;

static inline ViewEdge make_edge(const Census *census, unsigned from, unsigned to, const Include *include)
{
    const Reach *reach = census->view->reach;
    const FileFacts *facts = reach->tables->facts;
    return (ViewEdge){census_node(census, to), include, 1,
                      .in_cycle = facts[reach->files[from].id].component ==
                                  facts[reach->files[to].id].component};
}

static void add_line(GArray *lines, const Census *census, Hop step)
{
    Line line = {census_node(census, step.from),
                 make_edge(census, step.from, step.to, step.include)};
    if (view_node(census->view, line.edge.to)->role != NODE_SYSTEM)
        g_array_append_val(lines, line);
}

static bool is_folded(const Census *census, unsigned position)
{
    return census->places[position].node == NOWHERE;
}

static void add_ways_back(GArray *lines, const Census *census)
{
    const Reach *reach = census->view->reach;
    unsigned count;
    const Include *back = file_neighbours(reach->files[0].file, !census->view->direction, &count);
    for (unsigned i = 0; i < count; i++) {
        unsigned from = reach_find(reach, back[i].file->id);
        if (from != NOWHERE && is_folded(census, from))
            add_line(lines, census, (Hop){from, 0, &back[i]});
    }
}

/* Without these, a box whose files are always included could have only dashed arrows. */
static void add_sure_ways(GArray *lines, const Census *census)
{
    const GArray *steps = census->view->reach->sure_hops;
    g_autofree bool *entered = g_new0(bool, census->view->nodes->len);
    for (unsigned i = 0; i < steps->len; i++) {
        Hop step = g_array_index(steps, Hop, i);
        unsigned node = census_node(census, step.to);
        if (!entered[node] && (is_folded(census, step.from) || is_folded(census, step.to)))
            add_line(lines, census, step);
        entered[node] = true;
    }
}

static int compare_sources(const void *a, const void *b)
{
    return compare_unsigned(&((const Line *)a)->from, &((const Line *)b)->from);
}

/* The lines that are not found by going through the includes of the single files. */
static GArray *collect_lines(const Census *census)
{
    const View *view = census->view;
    const Reached *files = view->reach->files;
    GArray *lines = g_array_new(false, false, sizeof(Line));
    for (unsigned node = 1; node < view->nodes->len; node++) {
        unsigned to = census_nearest(census, node);
        if (view_node(view, node)->role == NODE_SYSTEM)
            g_array_append_val(lines, ((Line){0, {.to = node, .weight = 1}}));
        else if (is_folded(census, files[to].parent))
            add_line(lines, census, (Hop){files[to].parent, to, files[to].include});
    }
    if (files[0].in_cycle)
        add_ways_back(lines, census);
    if (view->reach->sure_hops)
        add_sure_ways(lines, census);
    g_array_sort(lines, compare_sources);
    return lines;
}

/*
 * Lines between the same two nodes make one edge, as certain as the most certain of them. @latest
 * has, by node, the position of the last edge into it plus 1.
 */
static inline void merge_edge(View *view, const ViewNode *from, ViewEdge edge, unsigned *latest)
{
    if (latest[edge.to] <= from->first_edge) {
        latest[edge.to] = g_array_append_val(view->edges, edge)->len;
        return;
    }
    ViewEdge *same = &g_array_index(view->edges, ViewEdge, latest[edge.to] - 1);
    same->weight++;
    same->in_cycle |= edge.in_cycle;
    if (!is_plain_include(same->include) && !is_conditional(edge.include))
        same->include = edge.include;
}

static void add_file_edges(const Census *census, ViewNode *node, unsigned from, unsigned *latest)
{
    const Reach *reach = census->view->reach;
    const Arrows *arrows = reach->arrows;
    const unsigned *first = &arrows->graph.first[reach->files[from].id];
    for (unsigned edge = first[0]; edge < first[1]; edge++) {
        if (arrows->traits[edge] & reach->skipped)
            continue;
        unsigned to = reach_find(reach, arrows->graph.to[edge]);
        if (to != NOWHERE && is_folded(census, to) && census->places[to].home == HOME_SYSTEM)
            continue;
        node->left_out += to == NOWHERE || is_folded(census, to);
        if (to != NOWHERE && (!is_folded(census, to) || reach->files[to].parent == from))
            merge_edge(census->view, node, make_edge(census, from, to, arrows->includes[edge]),
                       latest);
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
 * connects it, the first that has no condition, and the one that leads to most of it. The other
 * files say "+N".
 */
static void thin_group_edges(View *view)
{
    const ViewEdge *edges = (void *)view->edges->data;
    g_autofree const ViewEdge **heaviest = g_new0(const ViewEdge *, view->nodes->len);
    g_autofree bool *solid = g_new0(bool, view->nodes->len);
    g_autofree bool *dropped = g_new0(bool, view->edges->len);
    for (unsigned i = 0; i < view->edges->len; i++) {
        unsigned to = edges[i].to;
        bool dashed = is_conditional(edges[i].include);
        dropped[i] = !view_node(view, to)->file && heaviest[to] && (solid[to] || dashed);
        solid[to] |= !dashed;
        if (!heaviest[to] || edges[i].weight > heaviest[to]->weight)
            heaviest[to] = &edges[i];
    }
    for (unsigned i = 0; i < view->edges->len; i++)
        dropped[i] &= heaviest[edges[i].to] != &edges[i];
    overview_drop_edges(view, dropped);
}

void overview_connect(const Census *census)
{
    View *view = census->view;
    g_autoptr(GArray) lines = collect_lines(census);
    g_autofree unsigned *latest = g_new0(unsigned, view->nodes->len);
    for (unsigned position = 0, i = 0; position < view->nodes->len; position++) {
        ViewNode *node = view_node(view, position);
        node->first_edge = view->edges->len;
        if (node->file)
            add_file_edges(census, node, census_nearest(census, position), latest);
        for (; i < lines->len && g_array_index(lines, Line, i).from == position; i++)
            merge_edge(view, node, g_array_index(lines, Line, i).edge, latest);
        node->edge_count = view->edges->len - node->first_edge;
    }
    thin_group_edges(view);
}
