/*
 * Which includes an overview draws as edges. Between single files every include counts. At a group
 * only these do: steps of shortest chains, a way in that has no condition, and those back to the
 * root. So nothing here looks at the files inside a group one by one.
 */
#include "overview.h"

/* An include between two nodes. */
typedef struct {
    unsigned from, to;
    const Include *include;
    bool in_cycle;
} Line;

static inline Line line_of(const Census *census, Hop hop)
{
    const Reached *from = &census->view->reach->files[hop.from];
    const FileFacts *facts = census->view->reach->tables->facts;
    return (Line){census_node(census, hop.from), census_node(census, hop.to), hop.include,
                  from->in_cycle && facts[from->id].component ==
                                        facts[census->view->reach->files[hop.to].id].component};
}

static void add_line(GArray *lines, const Census *census, Hop hop)
{
    Line line = line_of(census, hop);
    if (view_node(census->view, line.to)->role != NODE_SYSTEM)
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
    const GArray *hops = census->view->reach->sure_hops;
    g_autofree bool *entered = g_new0(bool, census->view->nodes->len);
    for (unsigned i = 0; i < hops->len; i++) {
        Hop hop = g_array_index(hops, Hop, i);
        unsigned node = census_node(census, hop.to);
        if (!entered[node] && (is_folded(census, hop.from) || is_folded(census, hop.to)))
            add_line(lines, census, hop);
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
            g_array_append_val(lines, ((Line){.to = node}));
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
static inline void merge_line(View *view, const ViewNode *from, Line line, unsigned *latest)
{
    if (latest[line.to] <= from->first_edge) {
        ViewEdge edge = {line.to, line.include, .weight = 0};
        latest[line.to] = g_array_append_val(view->edges, edge)->len;
    }
    ViewEdge *same = &g_array_index(view->edges, ViewEdge, latest[line.to] - 1);
    same->weight++;
    same->in_cycle |= line.in_cycle;
    if (!is_plain_include(same->include) && !is_conditional(line.include))
        same->include = line.include;
}

static void add_file_edges(const Census *census, ViewNode *node, unsigned from, unsigned *latest)
{
    const Reach *reach = census->view->reach;
    const Arrows *arrows = reach->arrows;
    const unsigned *first = &arrows->graph.first[reach->files[from].id];
    for (unsigned edge = first[0]; edge < first[1]; edge++) {
        unsigned to = reach_find(reach, arrows->graph.to[edge]);
        if (arrows->traits[edge] & reach->skipped || (to == NOWHERE && reach_excludes(reach, edge)))
            continue;
        if (to != NOWHERE && is_folded(census, to) && census->places[to].home == HOME_SYSTEM)
            continue;
        node->left_out += to == NOWHERE || is_folded(census, to);
        if (to != NOWHERE && (!is_folded(census, to) || reach->files[to].parent == from))
            merge_line(census->view, node, line_of(census, (Hop){from, to, arrows->includes[edge]}),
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
            merge_line(view, node, g_array_index(lines, Line, i), latest);
        node->edge_count = view->edges->len - node->first_edge;
    }
    thin_group_edges(view);
}
