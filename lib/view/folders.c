#include "folders.h"

#include "links.h"
#include "query/folders/boxes.h"
#include "view/overview/measure.h"

/* What stays readable on a screen. */
enum { MAX_INSIDE = 22, MAX_OUTSIDE = 8, FEW_ARROWS = 24, SCREEN = 1100 };

typedef struct {
    unsigned from;
    ViewEdge edge;
    bool shown;
} Candidate;

typedef struct {
    View *view;
    const TreeFolder *root;
    const FolderBoxes *boxes;
    unsigned *node_of;  /* by box */
    GArray *candidates; /* Candidate: the arrows between nodes */
} Builder;

/* Doxygen's name for the page of the folder @path. */
static char *folder_page(const char *path)
{
    g_autofree char *md5 = g_compute_checksum_for_string(G_CHECKSUM_MD5, path, -1);
    return g_strconcat("dir_", md5, NULL);
}

char *folder_graph_name(const TreeFolder *folder)
{
    g_autofree char *page = folder_page(folder->path);
    return g_strconcat(page, "_dep", NULL);
}

/* A folder is linked like a file that has its page. Doxygen lists the top one's on `files`. */
static const char *folder_url(View *view, const TreeFolder *folder)
{
    while (!folder->directories->len && !folder->own_files && folder->children->len == 1)
        folder = folder->children->pdata[0];
    const char *real = folder->directories->len ? ((Directory *)folder->directories->pdata[0])->path
                                                : folder->path;
    if (*real == '/' || g_str_has_prefix(real, "../"))
        return NULL;
    g_autofree char *path = *real ? g_strndup(real, strlen(real) - 1) : g_strdup(".");
    g_autofree char *page = *real ? folder_page(real) : g_strdup("files");
    g_autofree char *url = file_url(&(File){path, .page = page}, view->options);
    return view_text(view, url);
}

static char *count_of(unsigned count, const char *noun)
{
    return g_strdup_printf("%u %s%s", count, noun, count == 1 ? "" : "s");
}

static unsigned files_in(const Box *box)
{
    return box->own_files ? box->folder->own_files : box->folder->all_files;
}

static ViewNode *add_node(Builder *builder, NodeRole role, bool outside)
{
    View *view = builder->view;
    ViewNode node = {role, .number = view->nodes->len + 1,
                     .folders = view_keep(view, g_ptr_array_new()), .outside = outside};
    g_array_append_val(view->nodes, node);
    return view_node(view, view->nodes->len - 1);
}

static void put_box(Builder *builder, ViewNode *node, unsigned position)
{
    const Box *box = box_at(builder->boxes, position);
    g_ptr_array_add(node->folders, box->folder->path);
    node->count += files_in(box);
    node->in_cycle |= box->in_cycle;
    builder->node_of[position] = node->number - 1;
}

/* Inside, a box is named from the root; outside, from the top. */
static void add_box(Builder *builder, unsigned position)
{
    const Box *box = box_at(builder->boxes, position);
    ViewNode *node = add_node(builder, box->own_files ? NODE_OWN_FILES : NODE_FOLDER, box->outside);
    put_box(builder, node, position);
    const TreeFolder *folder = box->own_files ? box->folder : folder_past_chain(box->folder);
    size_t known = box->outside || box->own_files ? 0 : strlen(builder->root->path);
    bool part = box->own_files && folder->children->len;
    g_autofree char *files = count_of(node->count, "file");
    g_autofree char *name = g_strconcat(folder_name(folder), part ? "*" : "", NULL);
    g_autofree char *label = g_strconcat(name + known, "\n", files, NULL);
    g_autofree char *tooltip =
        g_strconcat(folder_name(folder), ": ", files, part ? " directly in it" : "", NULL);
    node->folder = view_text(builder->view, name);
    node->label = view_text(builder->view, label);
    node->link =
        (ViewLink){true, folder_url(builder->view, folder), view_text(builder->view, tooltip)};
}

static void add_rest(Builder *builder, const unsigned *positions, unsigned count, bool outside)
{
    ViewNode *node = add_node(builder, NODE_MORE, outside);
    g_autoptr(GString) names = g_string_new(NULL);
    for (unsigned i = 0; i < count; i++) {
        put_box(builder, node, positions[i]);
        g_string_append(g_string_append(names, i ? ", " : ""),
                        folder_name(box_at(builder->boxes, positions[i])->folder));
    }
    g_autofree char *label = g_strdup_printf("%u more folders\n%u files", count, node->count);
    node->label = view_text(builder->view, label);
    node->folder = view_text(builder->view, outside ? "other folders outside" : "other folders");
    node->link = (ViewLink){true, outside ? NULL : folder_url(builder->view, builder->root),
                            view_text(builder->view, names->str)};
}

static int compare_busy(const void *left, const void *right, void *weights)
{
    guint64 a = ((guint64 *)weights)[*(const unsigned *)left];
    guint64 b = ((guint64 *)weights)[*(const unsigned *)right];
    return (a < b) - (a > b);
}

/* The boxes with most includes to or from others get nodes of their own, and the rest share one. */
static void add_boxes(Builder *builder, bool outside, unsigned room)
{
    const FolderBoxes *boxes = builder->boxes;
    g_autofree guint64 *weights = g_new0(guint64, boxes->boxes->len + 1);
    for (unsigned i = 0; i < boxes->arrows->len; i++) {
        weights[arrow_at(boxes, i)->from] += arrow_at(boxes, i)->lines->len;
        weights[arrow_at(boxes, i)->to] += arrow_at(boxes, i)->lines->len;
    }
    g_autoptr(GArray) order = g_array_sized_new(false, false, sizeof(unsigned), 1);
    for (unsigned i = 0; i < boxes->boxes->len; i++) {
        if (box_at(boxes, i)->own_files && !box_at(boxes, i)->outside)
            weights[i] = G_MAXUINT64;
        if (box_at(boxes, i)->outside == outside)
            g_array_append_val(order, i);
    }
    g_array_sort_with_data(order, compare_busy, weights);
    unsigned *positions = (unsigned *)(void *)order->data;
    unsigned shown = order->len > room ? room - 1 : order->len;
    qsort(positions, shown, sizeof *positions, compare_unsigned);
    qsort(positions + shown, order->len - shown, sizeof *positions, compare_unsigned);
    for (unsigned i = 0; i < shown; i++)
        add_box(builder, positions[i]);
    if (shown < order->len)
        add_rest(builder, positions + shown, order->len - shown, outside);
}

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
            Candidate fresh = {from, .edge = {to, .mark = EDGE_BREAKS_CYCLE,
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

/*
 * Each node keeps its heaviest arrow out and in. Then come the heaviest that break cycles, up to a
 * quarter of the @room, and the heaviest of the others.
 */
static void choose_arrows(Builder *builder, unsigned room)
{
    unsigned nodes = builder->view->nodes->len, count = builder->candidates->len;
    unsigned shown = 0, breaking = 0;
    g_autofree bool *leaves = g_new0(bool, nodes + 1), *arrives = g_new0(bool, nodes + 1);
    g_array_sort(builder->candidates, compare_weights);
    for (unsigned i = 0; i < count; i++) {
        Candidate *arrow = candidate_at(builder, i);
        if (arrow->edge.mark == EDGE_BREAKS_CYCLE) {
            arrow->shown = breaking++ < room / 4;
        } else {
            arrow->shown = !leaves[arrow->from] || !arrives[arrow->edge.to];
            leaves[arrow->from] = arrives[arrow->edge.to] = true;
        }
        shown += arrow->shown;
    }
    for (unsigned i = 0; i < count && shown < room; i++) {
        shown += !candidate_at(builder, i)->shown;
        candidate_at(builder, i)->shown = true;
    }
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

static void add_arrows(Builder *builder)
{
    View *view = builder->view;
    unsigned left_out = 0, heaviest = 0;
    gather_arrows(builder);
    choose_arrows(builder, view->options->implied_edges == IMPLIED_KEEP
                               ? G_MAXUINT
                               : MAX(FEW_ARROWS, 2 * view->nodes->len));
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

View *folder_view_new(inclmap_index *index, const TreeFolder *folder,
                      const inclmap_options *options)
{
    View *view = view_new_empty(INCLMAP_INCLUDES, options);
    g_autofree char *name = folder_graph_name(folder);
    view->name = view_text(view, name);
    folder = folder_past_chain(folder);
    g_autoptr(FolderBoxes) boxes = folder_boxes_new(index, folder);
    g_autofree unsigned *node_of = g_new0(unsigned, boxes->boxes->len);
    g_autoptr(GArray) candidates = g_array_new(false, false, sizeof(Candidate));
    Builder builder = {view, folder, boxes, node_of, candidates};
    unsigned room = options->fit == DEFAULT_NUMBER ? MAX_INSIDE
                    : options->fit                 ? options->fit
                                                   : G_MAXUINT;
    room = CLAMP(room, 2, options->max_nodes);
    add_boxes(&builder, false, room);
    add_boxes(&builder, true, MAX(MAX_OUTSIDE, room - MIN(room, view->nodes->len)));
    add_arrows(&builder);
    unsigned width = options->width ? options->width : SCREEN;
    view->sideways = options->orientation == ORIENTATION_SIDEWAYS ||
                     (options->orientation != ORIENTATION_DOWN &&
                      view_extent(view, false).width > MAX(width, view_extent(view, true).width));
    return view;
}
