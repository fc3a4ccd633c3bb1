/* The picture of a change: the files whose includes differ, and the includes between them. */
#include "graph.h"
#include "links.h"
#include "query/diff.h"
#include "summary.h"

/* What stays readable on a screen. */
enum { MAX_FILES_SHOWN = 40 };

typedef struct {
    View *view;
    inclmap_index *after;
    GHashTable *nodes[2]; /* for files and for leaves: a path to its node's number */
    GHashTable *arrows;   /* a pair of nodes to the ViewEdge between them */
    unsigned room, left_out;
} Builder;

static unsigned number_of(const Builder *builder, const File *file)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(builder->nodes[file->unresolved], file->path));
}

/* A file that the change deleted has no page to lead to. */
static unsigned node_of(Builder *builder, const File *file)
{
    View *view = builder->view;
    if (!number_of(builder, file)) {
        const File *now = file->unresolved ? NULL : index_lookup(builder->after, file->path);
        g_autofree char *url = now ? file_url(now, view->options) : NULL;
        ViewNode node = {NODE_FILE, now ? now : file, .label = file->path,
                         .number = view->nodes->len + 1,
                         .link = {true, view_text(view, url), file->path}};
        g_array_append_val(view->nodes, node);
        g_hash_table_insert(builder->nodes[file->unresolved], (char *)file->path,
                            GUINT_TO_POINTER(node.number));
    }
    return number_of(builder, file) - 1;
}

static void *pair(const Builder *builder, unsigned from, unsigned to)
{
    return GSIZE_TO_POINTER((size_t)from * builder->room + to);
}

/* The arrow of @line, added with its ends if it is new; NULL if there is no room for them. */
static ViewEdge *arrow_of(Builder *builder, const IncludeLine *line)
{
    if (line->flags & INCLUDE_UNDRAWN || line->from->link == LINK_HIDDEN ||
        line->to->link == LINK_HIDDEN)
        return NULL;
    const File *target = line_drawn_target(line);
    unsigned wanted = (unsigned)!number_of(builder, line->from) + !number_of(builder, target);
    if (builder->view->nodes->len + wanted > builder->room)
        return NULL;
    unsigned from = node_of(builder, line->from), to = node_of(builder, target);
    ViewEdge *edge = g_hash_table_lookup(builder->arrows, pair(builder, from, to));
    if (!edge) {
        edge = g_new(ViewEdge, 1);
        *edge = (ViewEdge){to, .weight = 1, .lines = view_keep(builder->view, g_ptr_array_new())};
        g_ptr_array_add(edge->lines, (IncludeLine *)line);
        g_hash_table_insert(builder->arrows, pair(builder, from, to), edge);
    }
    return edge;
}

static void add_cycles(Builder *builder, const inclmap_chains *cycles)
{
    const IncludeLine *line;
    for (size_t i = 0; inclmap_chains_get(cycles, i); i++)
        for (size_t step = 0; (line = inclmap_chains_include(cycles, i, step)); step++) {
            ViewEdge *edge = arrow_of(builder, line);
            if (edge)
                edge->in_cycle = view_node(builder->view, edge->to)->in_cycle = true;
        }
}

static void add_changes(Builder *builder, const GPtrArray *lines, EdgeMark mark)
{
    for (unsigned i = 0; i < lines->len; i++) {
        const IncludeLine *line = lines->pdata[i];
        ViewEdge *edge = arrow_of(builder, line);
        builder->left_out += !edge;
        if (!edge)
            continue;
        g_autofree char *place = line->line ? g_strdup_printf(":%u", line->line) : g_strdup("");
        g_autofree char *spelling = inclmap_include_spelling(line);
        g_autofree char *tooltip =
            g_strconcat(line->from->path, place, mark == EDGE_ADDED ? ": added " : ": removed ",
                        spelling, NULL);
        edge->mark = mark;
        edge->link.tooltip = view_text(builder->view, tooltip);
    }
}

/* Unchanged includes between the files show how they belong together, unless they are many. */
static void add_context(Builder *builder)
{
    View *view = builder->view;
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    for (unsigned i = 0; i < view->nodes->len; i++) {
        const File *file = view_node(view, i)->file;
        unsigned count;
        const IncludeLine *const *lines = file_lines(file, INCLMAP_INCLUDES, &count);
        for (unsigned j = 0; file->index == builder->after && j < count; j++)
            if (!lines[j]->to->system && !lines[j]->to->unresolved &&
                number_of(builder, lines[j]->to))
                g_ptr_array_add(found, (IncludeLine *)lines[j]);
    }
    for (unsigned i = 0; found->len <= 2 * view->nodes->len && i < found->len; i++)
        arrow_of(builder, found->pdata[i]);
}

static void add_edges(Builder *builder)
{
    View *view = builder->view;
    for (unsigned from = 0; from < view->nodes->len; from++)
        for (unsigned to = 0; to < view->nodes->len; to++) {
            const ViewEdge *edge = g_hash_table_lookup(builder->arrows, pair(builder, from, to));
            if (edge)
                view_add_edge(view, from, *edge);
        }
    g_autofree char *caption =
        g_strdup_printf("Changed includes that are not drawn: %u", builder->left_out);
    view->caption = builder->left_out  ? view_text(view, caption)
                    : view->nodes->len ? NULL
                                       : "No include changed";
}

inclmap_graph *inclmap_diff_graph(const inclmap_diff *diff, const inclmap_options *options)
{
    options = options_or_defaults(options);
    View *view = view_new_empty(INCLMAP_INCLUDES, options);
    view->name = "diff";
    g_autoptr(GHashTable) files = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) leaves = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) arrows = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Builder builder = {
        view, diff->after, {files, leaves}, arrows, .room = summary_room(options, MAX_FILES_SHOWN)};
    add_cycles(&builder, diff->cycles);
    add_changes(&builder, diff->added, EDGE_ADDED);
    add_changes(&builder, diff->removed, EDGE_REMOVED);
    add_context(&builder);
    add_edges(&builder);
    orient_summary(view);
    return graph_of_view(view, VIEW_CHANGES);
}
