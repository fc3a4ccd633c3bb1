#include "folder-arrows.h"

/* Up to this many arrows are all drawn. */
enum { FEW_ARROWS = 20 };

typedef struct {
    unsigned from;
    ViewEdge edge;
    bool outside; /* one of its ends is */
    bool shown;
} Candidate;

typedef struct {
    View *view;
    const FolderBoxes *boxes;
    const unsigned *node_of;
    GArray *candidates; /* Candidate: the arrows between nodes */
} Builder;

static Candidate *candidate_at(const Builder *builder, unsigned position)
{
    return &g_array_index(builder->candidates, Candidate, position);
}

/* An arrow that stands for several is marked as breaking cycles only if they all are. */
static void gather_arrows(Builder *builder)
{
    View *view = builder->view;
    g_autoptr(GHashTable) positions = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < builder->boxes->arrows->len; i++) {
        const Arrow *arrow = arrow_at(builder->boxes, i);
        unsigned from = builder->node_of[arrow->from], to = builder->node_of[arrow->to];
        if (from == to)
            continue;
        void *key = GSIZE_TO_POINTER((size_t)from * view->nodes->len + to);
        unsigned position = GPOINTER_TO_UINT(g_hash_table_lookup(positions, key));
        if (!position) {
            bool outside = view_node(view, from)->outside || view_node(view, to)->outside;
            Candidate fresh = {from, .outside = outside,
                               .edge = {to, .mark = EDGE_BREAKS_CYCLE,
                                        .lines = view_keep(view, g_ptr_array_new())}};
            position = g_array_append_val(builder->candidates, fresh)->len;
            g_hash_table_insert(positions, key, GUINT_TO_POINTER(position));
        }
        ViewEdge *edge = &candidate_at(builder, position - 1)->edge;
        g_ptr_array_extend(edge->lines, arrow->lines, NULL, NULL);
        edge->weight = edge->lines->len;
        edge->in_cycle |= arrow->in_cycle;
        if (!arrow->breaks)
            edge->mark = EDGE_PLAIN;
    }
}

static int compare_weights(const void *left, const void *right)
{
    return compare_unsigned(&((const Candidate *)right)->edge.weight,
                            &((const Candidate *)left)->edge.weight);
}

/* Show the heaviest candidates of one sort until @room are shown in all. Returns how many are. */
static unsigned fill(Builder *builder, bool outside, unsigned shown, unsigned room)
{
    for (unsigned i = 0; i < builder->candidates->len && shown < room; i++) {
        Candidate *arrow = candidate_at(builder, i);
        if (!arrow->shown && arrow->outside == outside) {
            arrow->shown = true;
            shown++;
        }
    }
    return shown;
}

/*
 * Each node keeps its heaviest arrow, and the heaviest that break cycles get a quarter of the
 * @room. The rest goes to the heaviest inside the folder, and then to those that leave it.
 */
static void choose_arrows(Builder *builder, unsigned room)
{
    unsigned shown = 0, breaking = 0;
    g_autofree bool *joined = g_new0(bool, builder->view->nodes->len + 1);
    g_array_sort(builder->candidates, compare_weights);
    for (unsigned i = 0; i < builder->candidates->len; i++) {
        Candidate *arrow = candidate_at(builder, i);
        arrow->shown = (arrow->edge.mark == EDGE_BREAKS_CYCLE && breaking++ < room / 4) ||
                       !joined[arrow->from] || !joined[arrow->edge.to];
        joined[arrow->from] = joined[arrow->edge.to] = true;
        shown += arrow->shown;
    }
    fill(builder, true, fill(builder, false, shown, room), room);
}

static int compare_ends(const void *left, const void *right)
{
    const Candidate *a = left, *b = right;
    return a->from != b->from ? compare_unsigned(&a->from, &b->from)
                              : compare_unsigned(&a->edge.to, &b->edge.to);
}

static void add_arrow(View *view, unsigned from, ViewEdge edge)
{
    g_autofree char *includes = count_of(edge.weight, "include");
    g_autofree char *tooltip = g_strdup_printf("%s to %s: %s", view_node(view, from)->folder,
                                               view_node(view, edge.to)->folder, includes);
    edge.link.tooltip = view_text(view, tooltip);
    edge.upwards = edge.mark == EDGE_BREAKS_CYCLE;
    g_ptr_array_sort(edge.lines, compare_lines);
    view_add_edge(view, from, edge);
}

void add_folder_arrows(View *view, const FolderBoxes *boxes, const unsigned *node_of)
{
    g_autoptr(GArray) candidates = g_array_new(false, false, sizeof(Candidate));
    Builder *builder = &(Builder){view, boxes, node_of, candidates};
    unsigned left_out = 0, heaviest = 0;
    gather_arrows(builder);
    choose_arrows(builder, view->options->implied_edges == IMPLIED_KEEP
                               ? G_MAXUINT
                               : MAX(FEW_ARROWS, view->nodes->len * 7 / 4));
    g_array_sort(builder->candidates, compare_ends);
    for (unsigned i = 0; i < builder->candidates->len; i++) {
        const Candidate *arrow = candidate_at(builder, i);
        if (arrow->shown)
            add_arrow(view, arrow->from, arrow->edge);
        left_out += !arrow->shown;
        heaviest = MAX(heaviest, arrow->shown ? 0 : arrow->edge.weight);
    }
    g_autofree char *arrows = count_of(left_out, "more arrow"),
                    *includes = count_of(heaviest, "include");
    g_autofree char *caption = g_strdup_printf("Not drawn: %s, of up to %s", arrows, includes);
    view->caption = left_out ? view_text(view, caption) : NULL;
}
