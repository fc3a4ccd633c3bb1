#include "view.h"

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

void view_free(View *view)
{
    g_array_unref(view->nodes);
    g_array_unref(view->edges);
    g_string_chunk_free(view->labels);
    g_clear_pointer(&view->reach, reach_free);
    g_clear_pointer(&view->kept, g_ptr_array_unref);
    g_free(view);
}

const char *view_text(View *view, const char *text)
{
    return text ? g_string_chunk_insert(view->labels, text) : NULL;
}

GPtrArray *view_keep(View *view, GPtrArray *array)
{
    if (!view->kept)
        view->kept = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_ptr_array_add(view->kept, array);
    return array;
}

void view_add_edge(View *view, unsigned from, ViewEdge edge)
{
    ViewNode *node = view_node(view, from);
    if (!node->edge_count++)
        node->first_edge = view->edges->len;
    g_array_append_val(view->edges, edge);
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
