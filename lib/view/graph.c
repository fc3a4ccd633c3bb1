/* The public face of views. */
#include "doxygen/names.h"
#include "index/error.h"
#include "links.h"
#include "view/overview/measure.h"
#include "view/overview/overview.h"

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
    options = options_or_defaults(options);
    graph->view = (options_steps(options).any ? overview_new : view_new)(file, direction, options);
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
        graph->dot = view_to_dot(graph->view, graph->view->reach ? &readable_look : &doxygen_look);
    return graph->dot;
}

size_t inclmap_graph_cost(const inclmap_graph *graph)
{
    return view_cost(graph->view);
}

char *inclmap_graph_name(inclmap_index *index, const char *root, inclmap_direction direction,
                         const inclmap_options *options)
{
    index_seal(index);
    const File *file = index_lookup(index, root);
    return file ? graph_name(file, direction, &options_or_defaults(options)->doxygen) : NULL;
}

char *inclmap_file_url(inclmap_index *index, const char *path, const inclmap_options *options)
{
    index_seal(index);
    const File *file = index_lookup(index, path);
    return file ? file_url(file, options_or_defaults(options)) : NULL;
}

bool inclmap_file_is_hidden(inclmap_index *index, const char *path)
{
    const File *file = index_lookup(index, path);
    return !file || file->link == LINK_HIDDEN;
}

size_t inclmap_graph_file_count(const inclmap_graph *graph, bool *complete)
{
    const Reach *reach = graph->view->reach;
    if (complete)
        *complete = reach && reach->complete;
    return reach ? reach->graph.count : 0;
}

bool inclmap_graph_file(const inclmap_graph *graph, size_t position, inclmap_reached *file)
{
    if (position >= inclmap_graph_file_count(graph, NULL))
        return false;
    const Reach *reach = graph->view->reach;
    const Reached *reached = &reach->files[position];
    const Include *step = reached->include;
    *file = (inclmap_reached){.path = reached->file->path,
                              .tooltip = reached->file->tooltip,
                              .condition = step ? step->condition : NULL,
                              .parent = reached->parent,
                              .depth = reached->depth,
                              .node = reached->node + 1,
                              .kind = file_kind(reached->file, reached->flags),
                              .imported = step && step->flags & INCLUDE_IMPORT,
                              .undecided = step && step->flags & INCLUDE_UNDECIDED,
                              .in_cycle = reached->in_cycle};
    return true;
}

char *inclmap_graph_group(const inclmap_graph *graph, size_t node)
{
    if (!node || node > graph->view->nodes->len || view_node(graph->view, (unsigned)node - 1)->file)
        return NULL;
    return node_alt(view_node(graph->view, (unsigned)node - 1));
}
