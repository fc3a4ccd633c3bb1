/* The public face of views. */
#include "dot.h"
#include "error.h"
#include "names.h"

struct inclmap_graph {
    View *view;
    char *dot; /* made on demand */
};

inclmap_graph *inclmap_graph_new(inclmap_index *index, const char *root,
                                 inclmap_direction direction, const inclmap_options *options,
                                 char **error)
{
    index_seal(index);
    const File *file = index_lookup(index, root);
    if (!file) {
        set_error(error, "%s: no such file among the inputs", root ? root : "");
        return NULL;
    }
    inclmap_graph *graph = g_new0(inclmap_graph, 1);
    graph->view = view_new(file, direction, options_or_defaults(options));
    return graph;
}

void inclmap_graph_free(inclmap_graph *graph)
{
    if (!graph)
        return;
    view_free(graph->view);
    g_free(graph->dot);
    g_free(graph);
}

const char *inclmap_graph_dot(inclmap_graph *graph)
{
    if (!graph->dot)
        graph->dot = view_to_dot(graph->view, &doxygen_look);
    return graph->dot;
}

size_t inclmap_graph_cost(const inclmap_graph *graph)
{
    size_t nodes = graph->view->nodes->len, edges = graph->view->edges->len;
    return 10 + nodes + edges + edges * edges / 64;
}

char *inclmap_graph_name(inclmap_index *index, const char *root, inclmap_direction direction,
                         const inclmap_options *options)
{
    index_seal(index);
    const File *file = index_lookup(index, root);
    return file ? graph_name(file, direction, &options_or_defaults(options)->doxygen) : NULL;
}
