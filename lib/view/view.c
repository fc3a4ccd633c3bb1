/* The full view: admitted breadth-first, numbered and labelled depth-first. */
#include "view.h"

typedef struct {
    View *view;
    GHashTable *positions; /* File to its position in view->nodes */
} Builder;

static bool find(const Builder *builder, const File *file, unsigned *position)
{
    void *value;
    if (!g_hash_table_lookup_extended(builder->positions, file, NULL, &value))
        return false;
    *position = GPOINTER_TO_UINT(value);
    return true;
}

static unsigned admit(Builder *builder, ViewNode node)
{
    unsigned position = builder->view->nodes->len;
    g_array_append_val(builder->view->nodes, node);
    if (node.file)
        g_hash_table_insert(builder->positions, (File *)node.file, GUINT_TO_POINTER(position));
    return position;
}

static void add_edge(View *view, unsigned from, unsigned to, const Include *include)
{
    g_array_append_val(view->edges, ((ViewEdge){.to = to, .include = include}));
    view_node(view, from)->edge_count++;
}

/* Give the node at @from its edges, admitting neighbours while there are under @room nodes. */
static void expand(Builder *builder, unsigned from, unsigned room, GPtrArray *left_out)
{
    View *view = builder->view;
    unsigned depth = view_node(view, from)->depth + 1, count;
    const Include *next = file_neighbours(view_node(view, from)->file, view->direction, &count);
    if (view->options->max_depth && depth > view->options->max_depth)
        room = 0;
    view_node(view, from)->first_edge = view->edges->len;
    for (unsigned i = 0; i < count; i++) {
        unsigned to;
        if (next[i].file->link == LINK_HIDDEN)
            continue;
        if (find(builder, next[i].file, &to))
            add_edge(view, from, to, &next[i]);
        else if (view->nodes->len < room)
            add_edge(view, from,
                     admit(builder, (ViewNode){NODE_FILE, next[i].file, .depth = depth}), &next[i]);
        else if (left_out)
            g_ptr_array_add(left_out, next[i].file);
        else
            view_node(view, from)->truncated = true;
    }
}

/* Where the root's own neighbours do not fit, the last place goes to a "+N more" node. */
static void expand_root(Builder *builder)
{
    View *view = builder->view;
    const File *root = view_node(view, 0)->file;
    unsigned count, others = 0, room = view->options->max_nodes;
    const Include *next = file_neighbours(root, view->direction, &count);
    for (unsigned i = 0; i < count; i++)
        others += next[i].file != root && next[i].file->link != LINK_HIDDEN;
    if (others < room) {
        expand(builder, 0, room, NULL);
        return;
    }
    ViewNode more = {.role = NODE_MORE, .members = g_ptr_array_new(), .depth = 1};
    expand(builder, 0, room - 1, more.members);
    g_autofree char *label = g_strdup_printf("+%u more", more.members->len);
    more.label = g_string_chunk_insert(view->labels, label);
    add_edge(view, 0, admit(builder, more), NULL);
}

typedef struct {
    const File *file;
    unsigned next;
} Step;

/*
 * Doxygen numbers the whole closure, shown or not, and labels a file by the first include that
 * reaches it. The walk ends as soon as every shown file has its number.
 */
static void number_nodes(const Builder *builder)
{
    View *view = builder->view;
    ViewNode *root = view_node(view, 0);
    bool spelled = view->direction == INCLMAP_INCLUDES && view->options->labels == LABELS_SPELLED;
    unsigned waiting = g_hash_table_size(builder->positions) - 1;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) path = g_array_new(false, false, sizeof(Step));
    g_hash_table_add(seen, (File *)root->file);
    g_array_append_val(path, ((Step){root->file, 0}));
    while (waiting) {
        Step *step = &g_array_index(path, Step, path->len - 1);
        unsigned count, position;
        const Include *next = file_neighbours(step->file, view->direction, &count);
        if (step->next == count) {
            g_array_set_size(path, path->len - 1);
            continue;
        }
        const Include *include = &next[step->next++];
        if (include->file->link == LINK_HIDDEN || !g_hash_table_add(seen, include->file))
            continue;
        g_array_append_val(path, ((Step){include->file, 0}));
        if (find(builder, include->file, &position)) {
            view_node(view, position)->number = g_hash_table_size(seen);
            view_node(view, position)->label =
                spelled ? include->spelling : file_label(include->file);
            waiting--;
        }
    }
    ViewNode *last = view_node(view, view->nodes->len - 1);
    if (last->role == NODE_MORE)
        last->number = g_hash_table_size(seen) + 1;
}

static void clear_node(void *node)
{
    g_clear_pointer(&((ViewNode *)node)->members, g_ptr_array_unref);
}

View *view_new_empty(inclmap_direction direction, const inclmap_options *options)
{
    View *view = g_new(View, 1);
    *view = (View){direction,
                   options,
                   g_array_new(false, false, sizeof(ViewNode)),
                   g_array_new(false, false, sizeof(ViewEdge)),
                   g_string_chunk_new(256),
                   .steps = options_steps(options)};
    g_array_set_clear_func(view->nodes, clear_node);
    return view;
}

View *view_new(const File *root, inclmap_direction direction, const inclmap_options *options)
{
    View *view = view_new_empty(direction, options);
    g_autoptr(GHashTable) positions = g_hash_table_new(NULL, NULL);
    Builder builder = {view, positions};
    admit(&builder, (ViewNode){NODE_ROOT, root, .label = file_label(root), .number = 1});
    expand_root(&builder);
    for (unsigned i = 1; i < view->nodes->len; i++)
        if (view_node(view, i)->file)
            expand(&builder, i, options->max_nodes, NULL);
    number_nodes(&builder);
    return view;
}

void view_free(View *view)
{
    g_array_unref(view->nodes);
    g_array_unref(view->edges);
    g_string_chunk_free(view->labels);
    g_clear_pointer(&view->reach, reach_free);
    g_free(view);
}

Digraph view_digraph(const View *view)
{
    unsigned count = view->nodes->len;
    Digraph graph = {count, g_new0(unsigned, count + 1), g_new0(unsigned, view->edges->len)};
    for (unsigned i = 0; i < count; i++) {
        const ViewNode *node = view_node(view, i);
        graph.first[i + 1] = graph.first[i] + node->edge_count;
        for (unsigned j = 0; j < node->edge_count; j++)
            graph.to[graph.first[i] + j] = view_edge(view, node, j)->to;
    }
    return graph;
}
