/*
 * Ranks that fit a column. Left alone, dot makes a rank as broad as the graph asks. So we fill
 * ranks one by one, put off to the next the boxes that have no room, and tell dot each edge's
 * length. dot still orders and places the boxes, and can then pack each rank to its measured size.
 */
#include "measure.h"
#include "overview.h"

/* In pixels: the most height, and what dot keeps free on both sides of a packed rank. */
enum { TALLEST = 1300, FRAME = 24 };

/* With more of these, the arrows wind between the boxes and are hard to follow. */
enum { MOST_DELAYS = 6, MOST_PASSING = 24 };

typedef struct {
    Extent box;
    unsigned order;   /* in a breadth-first walk over the edges */
    unsigned above;   /* edges between it and nodes that must come earlier */
    unsigned below;   /* the others */
    unsigned height;  /* the most ranks that must follow its own */
    unsigned waiting; /* of the edges above, those whose other end has no rank yet */
} Item;

typedef struct {
    unsigned *ranks;
    Extent extent;
    unsigned delays;  /* how often a box was put off */
    unsigned passing; /* how often an edge passes a rank */
    bool fits;
} Plan;

static void plan_clear(Plan *plan)
{
    g_free(plan->ranks);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, plan_clear)

static void number_breadth_first(const Digraph *graph, Item *items)
{
    g_autofree unsigned *queue = g_new0(unsigned, graph->count);
    for (unsigned done = 0, length = 1; done < length; done++)
        for (unsigned edge = graph->first[queue[done]]; edge < graph->first[queue[done] + 1];
             edge++)
            if (graph->to[edge] && !items[graph->to[edge]].order) {
                items[graph->to[edge]].order = length;
                queue[length++] = graph->to[edge];
            }
}

/* The edges of @graph from their upper ends. Within a cycle, the end that is nearer the root goes
 * on top. */
static Digraph point_down(const Digraph *graph, Item *items)
{
    unsigned edges = graph->first[graph->count];
    g_autofree unsigned *component = digraph_components(graph, NULL);
    g_autofree unsigned *tops = g_new(unsigned, edges), *bottoms = g_new(unsigned, edges);
    for (unsigned from = 0; from < graph->count; from++)
        for (unsigned edge = graph->first[from]; edge < graph->first[from + 1]; edge++) {
            unsigned to = graph->to[edge];
            bool back = component[from] == component[to] && items[to].order < items[from].order;
            tops[edge] = back ? to : from;
            bottoms[edge] = back ? from : to;
            items[tops[edge]].below += from != to;
            items[bottoms[edge]].above += from != to;
        }
    Digraph down = {graph->count, g_new0(unsigned, graph->count + 1), g_new0(unsigned, edges)};
    for (unsigned node = 0, end = 0; node <= graph->count; node++)
        down.first[node] = end += node < graph->count ? items[node].below : 0;
    for (unsigned edge = edges; edge--;)
        if (tops[edge] != bottoms[edge])
            down.to[--down.first[tops[edge]]] = bottoms[edge];
    return down;
}

static void find_heights(const Digraph *down, Item *items)
{
    g_autofree unsigned *finished = g_new0(unsigned, down->count);
    g_free(digraph_components(down, finished));
    for (unsigned i = 0; i < down->count; i++) {
        Item *item = &items[finished[i]];
        for (unsigned edge = down->first[finished[i]]; edge < down->first[finished[i] + 1]; edge++)
            item->height = MAX(item->height, items[down->to[edge]].height + 1);
    }
}

/* What most ranks hang from goes first, so that putting off the others adds no rank. */
static int compare_urgency(const void *a, const void *b, void *data)
{
    const Item *one = (Item *)data + *(const unsigned *)a;
    const Item *other = (Item *)data + *(const unsigned *)b;
    return one->height != other->height ? compare_unsigned(&other->height, &one->height)
                                        : compare_unsigned(&one->order, &other->order);
}

/*
 * Move from @ready to @placed what fits into a rank of @room pixels that @open edges arrive at.
 * Returns the rank's size, with its breadth as the width.
 */
static Extent fill_rank(const Item *items, GArray *ready, GArray *placed, unsigned open,
                        unsigned room)
{
    Extent rank = {open * PASSING_EDGE, 0};
    unsigned kept = 0;
    bool hopeless = rank.width > 2 * room;
    for (unsigned i = 0; i < ready->len; i++) {
        unsigned node = g_array_index(ready, unsigned, i);
        const Item *item = &items[node];
        unsigned breadth = rank.width + item->box.width + NODE_GAP - item->above * PASSING_EDGE;
        if (placed->len && breadth > MAX(room, rank.width) && !hopeless) {
            g_array_index(ready, unsigned, kept++) = node;
            continue;
        }
        rank = (Extent){breadth, MAX(rank.height, item->box.height)};
        g_array_append_val(placed, node);
    }
    g_array_set_size(ready, kept);
    return rank;
}

static Extent turned(Extent extent)
{
    return (Extent){extent.height, extent.width};
}

/* Ranks from top to bottom, each of them at most @breadth pixels if that can be done. */
static Plan make_plan(const Digraph *down, Item *items, unsigned breadth)
{
    for (unsigned i = 0; i < down->count; i++)
        items[i].waiting = items[i].above;
    Plan plan = {.ranks = g_new0(unsigned, down->count)};
    g_autoptr(GArray) ready = g_array_new(false, false, sizeof(unsigned));
    g_autoptr(GArray) placed = g_array_new(false, false, sizeof(unsigned));
    g_array_append_val(ready, (unsigned){0});
    for (unsigned rank = 0, open = 0; ready->len; rank++) {
        g_array_sort_with_data(ready, compare_urgency, items);
        Extent size =
            fill_rank(items, ready, g_array_set_size(placed, 0), open, breadth - FRAME + NODE_GAP);
        plan.extent.width = MAX(plan.extent.width, size.width + FRAME - NODE_GAP);
        plan.extent.height += size.height + (rank ? RANK_GAP : FRAME);
        unsigned leaving = 0;
        plan.delays += ready->len;
        for (unsigned i = 0; i < placed->len; i++) {
            unsigned node = g_array_index(placed, unsigned, i);
            plan.ranks[node] = rank;
            open -= items[node].above;
            leaving += items[node].below;
            for (unsigned edge = down->first[node]; edge < down->first[node + 1]; edge++)
                if (!--items[down->to[edge]].waiting)
                    g_array_append_val(ready, down->to[edge]);
        }
        plan.passing += open;
        open += leaving;
    }
    return plan;
}

static void judge(Plan *plan, unsigned column)
{
    plan->fits = plan->extent.width <= column && plan->extent.height <= TALLEST &&
                 plan->delays <= MOST_DELAYS && plan->passing <= MOST_PASSING;
}

static bool prefers_sideways(const Plan *down, const Plan *sideways)
{
    if (down->fits != sideways->fits)
        return sideways->fits;
    if (!down->fits)
        return sideways->extent.width < down->extent.width;
    return down->delays || (down->extent.width > NARROW &&
                            extent_bulk(sideways->extent) < extent_bulk(down->extent));
}

static void follow_plan(View *view, const Plan *plan)
{
    for (unsigned i = 0; i < view->nodes->len; i++) {
        ViewNode *node = view_node(view, i);
        node->rank = plan->ranks[i];
        for (unsigned j = 0; j < node->edge_count; j++) {
            ViewEdge *edge = view_edge(view, node, j);
            edge->upwards = plan->ranks[edge->to] < node->rank;
        }
    }
}

bool overview_arrange(View *view, unsigned column)
{
    g_auto(Digraph) graph = view_digraph(view);
    g_autofree Item *items = g_new0(Item, graph.count);
    number_breadth_first(&graph, items);
    g_auto(Digraph) pointed = point_down(&graph, items);
    find_heights(&pointed, items);
    for (unsigned i = 0; i < graph.count; i++)
        items[i].box = label_extent(view_node(view, i)->label);
    g_auto(Plan) down = make_plan(&pointed, items, MAX(column, FRAME));
    for (unsigned i = 0; i < graph.count; i++)
        items[i].box = turned(items[i].box);
    g_auto(Plan) sideways = make_plan(&pointed, items, TALLEST);
    sideways.extent = turned(sideways.extent);
    judge(&down, column);
    judge(&sideways, column);
    view->sideways = view->steps.orientation == ORIENTATION_AUTO
                         ? prefers_sideways(&down, &sideways)
                         : view->steps.orientation == ORIENTATION_SIDEWAYS;
    const Plan *plan = view->sideways ? &sideways : &down;
    follow_plan(view, plan);
    view->column = MAX(column, plan->extent.width);
    return plan->fits;
}
