/* The overview's edges, and the search for the most that fits a screen. */
#include "overview.h"

#include "measure.h"

/* In pixels. Estimates must stay under SCREEN for pictures to stay under 1600. */
enum { SCREEN = 1400, NARROW = 800, FEWEST_NODES = 8 };

typedef struct {
    unsigned from;
    ViewEdge edge;
} Line;

/*
 * Between single files every include is a line. A group has lines from the files that are the
 * shortest way to its members, and otherwise only what it takes to connect it or to close a cycle.
 */
static bool is_drawn(const View *view, unsigned source, unsigned edge, bool in_cycle)
{
    const Reach *reach = view->reach;
    const Reached *target = &reach->files[reach->graph.to[edge]];
    const ViewNode *from = view_node(view, reach->files[source].node);
    const ViewNode *to = view_node(view, target->node);
    if (from->file && to->file)
        return true;
    if (from == to || to->role == NODE_SYSTEM)
        return false;
    return in_cycle || (target->include == reach->includes[edge] &&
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
            if (is_drawn(view, source, i, in_cycle))
                g_array_append_val(lines, ((Line){from, {to, reach->includes[i], in_cycle}}));
        }
    }
    for (unsigned to = 0; to < view->nodes->len; to++)
        if (view_node(view, to)->role == NODE_SYSTEM)
            g_array_append_val(lines, ((Line){0, {.to = to}}));
}

static int compare_sources(const void *a, const void *b)
{
    return (int)((const Line *)a)->from - (int)((const Line *)b)->from;
}

/* Lines between the same two nodes make one edge, as certain as the most certain of them. */
static void connect_nodes(View *view)
{
    g_autoptr(GArray) lines = g_array_new(false, false, sizeof(Line));
    g_autofree unsigned *latest = g_new0(unsigned, view->nodes->len); /* edge into it, plus 1 */
    collect_lines(view, lines);
    g_array_sort(lines, compare_sources);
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
            same->in_cycle |= edge.in_cycle;
            if (is_plain_include(edge.include))
                same->include = edge.include;
        }
        from->edge_count = view->edges->len - from->first_edge;
    }
}

/* Pages scroll down more readily than across, so width counts for more. */
static unsigned bulk(Extent extent)
{
    return MAX(extent.width, extent.height * 3 / 4);
}

static bool fits(Extent extent)
{
    return extent.width <= SCREEN && extent.height <= SCREEN;
}

/* Turn the view the way it should go, and say whether it then fits the screen. */
static bool orient(View *view)
{
    Extent down = view_extent(view, false), sideways = view_extent(view, true);
    if (view->steps.orientation != ORIENTATION_AUTO)
        view->sideways = view->steps.orientation == ORIENTATION_SIDEWAYS;
    else if (fits(down) != fits(sideways))
        view->sideways = fits(sideways);
    else
        view->sideways = down.width > NARROW && bulk(sideways) < bulk(down);
    return fits(view->sideways ? sideways : down);
}

View *overview_new(const File *root, inclmap_direction direction, const inclmap_options *options)
{
    View *view = view_new_empty(direction, options);
    const Steps *steps = &view->steps;
    view->reach = reach_new(root, direction, MAX(REACH_HORIZON, options->max_nodes + 1),
                            steps->system == SYSTEM_HIDE);
    unsigned limit = steps->fit ? CLAMP(steps->fit, 2, options->max_nodes) : options->max_nodes;
    for (;;) {
        overview_group(view, limit);
        connect_nodes(view);
        if (steps->reduce)
            overview_reduce(view);
        overview_label(view);
        bool tangled = steps->reduce && view->edges->len > 2 * steps->fit;
        if ((orient(view) && !tangled) || !steps->shrink || view->nodes->len <= FEWEST_NODES)
            return view;
        limit = MIN(limit, view->nodes->len);
        limit -= 1 + limit / 10;
        g_array_set_size(view->nodes, 0);
        g_array_set_size(view->edges, 0);
    }
}
