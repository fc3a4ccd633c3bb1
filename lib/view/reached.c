/* What an overview shows or counts, for callers of the library. */
#include "graph.h"
#include "links.h"

size_t inclmap_graph_file_count(const inclmap_graph *graph, bool *complete)
{
    const Reach *reach = graph->view->reach;
    if (complete)
        *complete = reach && reach->complete;
    return reach ? reach->count : 0;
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
