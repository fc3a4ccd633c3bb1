#include "folders.h"

#include "folder-arrows.h"
#include "links.h"
#include "summary.h"

/* What stays readable on a screen. */
enum { MAX_INSIDE = 24, MAX_OUTSIDE = 8 };

typedef struct {
    View *view;
    const TreeFolder *root;
    const FolderBoxes *boxes;
    unsigned *node_of; /* by box */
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
    const char *real = folder->directories->len ? ((Directory *)folder->directories->pdata[0])->path
                                                : folder->path;
    if (*real == '/' || g_str_has_prefix(real, "../"))
        return NULL;
    g_autofree char *path = *real ? g_strndup(real, strlen(real) - 1) : g_strdup(".");
    g_autofree char *page = *real ? folder_page(real) : g_strdup("files");
    g_autofree char *url = file_url(&(File){path, .page = page}, view->options);
    return view_text(view, url);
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

/* The way from the root to @folder; the root itself goes by its path. */
static char *way_to(const TreeFolder *root, const TreeFolder *folder)
{
    if (folder == root || *folder->path == '/')
        return g_strdup(folder_name(folder));
    GString *way = g_string_new(NULL);
    for (; !g_str_has_prefix(folder->path, root->path); root = root->parent)
        g_string_append(way, "../");
    return g_string_free(g_string_append(way, folder->path + strlen(root->path)), false);
}

static void add_box(Builder *builder, unsigned position)
{
    const Box *box = box_at(builder->boxes, position);
    ViewNode *node = add_node(builder, box->own_files ? NODE_OWN_FILES : NODE_FOLDER, box->outside);
    put_box(builder, node, position);
    const TreeFolder *folder = box->own_files ? box->folder : folder_past_chain(box->folder);
    bool part = box->own_files && folder->children->len;
    g_autofree char *files = count_of(node->count, "file");
    g_autofree char *name = g_strconcat(folder_name(folder), part ? "*" : "", NULL);
    g_autofree char *way = way_to(builder->root, folder);
    g_autofree char *label = g_strconcat(way, part ? "*" : "", "\n", files, NULL);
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

View *folder_view_new(inclmap_index *index, const TreeFolder *folder,
                      const inclmap_options *options)
{
    View *view = view_new_empty(INCLMAP_INCLUDES, options);
    g_autofree char *name = folder_graph_name(folder);
    view->name = view_text(view, name);
    folder = folder_past_chain(folder);
    g_autoptr(FolderBoxes) boxes = folder_boxes_new(index, folder);
    g_autofree unsigned *node_of = g_new0(unsigned, boxes->boxes->len);
    Builder builder = {view, folder, boxes, node_of};
    unsigned room = summary_room(options, MAX_INSIDE);
    add_boxes(&builder, false, room);
    add_boxes(&builder, true, MAX(MAX_OUTSIDE, room - MIN(room, view->nodes->len)));
    add_folder_arrows(view, boxes, node_of);
    orient_summary(view);
    return view;
}
