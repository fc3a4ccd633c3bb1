/* The nodes and edges of any graph, for a caller to read, and to link as it likes. */
#include "graph.h"

size_t inclmap_graph_node_count(const inclmap_graph *graph)
{
    return graph->view->nodes->len;
}

static ViewNode *node_at(const inclmap_graph *graph, size_t node)
{
    return node < graph->view->nodes->len ? view_node(graph->view, (unsigned)node) : NULL;
}

inclmap_role inclmap_graph_node_role(const inclmap_graph *graph, size_t node)
{
    const ViewNode *found = node_at(graph, node);
    if (!found)
        return INCLMAP_NO_NODE;
    if (found->folders)
        return found->role == NODE_OWN_FILES ? INCLMAP_NODE_FOLDER_FILES : INCLMAP_NODE_FOLDERS;
    if (!found->file)
        return found->role == NODE_SYSTEM ? INCLMAP_NODE_SYSTEM_GROUP : INCLMAP_NODE_GROUP;
    return found->file->unresolved ? INCLMAP_NODE_UNRESOLVED : INCLMAP_NODE_FILE;
}

const char *inclmap_graph_node_label(const inclmap_graph *graph, size_t node)
{
    const ViewNode *found = node_at(graph, node);
    return found ? found->label : NULL;
}

static const File *file_in(const ViewNode *node, size_t position)
{
    if (node->members)
        return position < node->members->len ? node->members->pdata[position] : NULL;
    return position ? NULL : node->file;
}

const char *inclmap_graph_node_path(const inclmap_graph *graph, size_t node, size_t position)
{
    const ViewNode *found = node_at(graph, node);
    if (found && found->folders)
        return position < found->folders->len ? found->folders->pdata[position] : NULL;
    const File *file = found ? file_in(found, position) : NULL;
    return file ? file->path : NULL;
}

size_t inclmap_graph_edge_count(const inclmap_graph *graph)
{
    return graph->view->edges->len;
}

static ViewEdge *edge_at(const inclmap_graph *graph, size_t edge)
{
    const GArray *edges = graph->view->edges;
    return edge < edges->len ? &g_array_index(edges, ViewEdge, edge) : NULL;
}

bool inclmap_graph_edge(inclmap_graph *graph, size_t edge, size_t *from, size_t *to)
{
    const View *view = graph->view;
    const ViewEdge *found = edge_at(graph, edge);
    if (!found)
        return false;
    if (!graph->tails) {
        graph->tails = g_new0(unsigned, view->edges->len);
        for (unsigned i = 0; i < view->nodes->len; i++)
            for (unsigned j = 0; j < view_node(view, i)->edge_count; j++)
                graph->tails[view_node(view, i)->first_edge + j] = i;
    }
    bool forward = view->direction == INCLMAP_INCLUDES;
    *from = forward ? graph->tails[edge] : found->to;
    *to = forward ? found->to : graph->tails[edge];
    return true;
}

/* The drawn lines from the files of @from to those of @to. */
static GPtrArray *lines_between(const ViewNode *from, const ViewNode *to)
{
    g_autoptr(GHashTable) targets = g_hash_table_new(NULL, NULL);
    const File *file;
    for (size_t i = 0; (file = file_in(to, i)); i++)
        g_hash_table_add(targets, (File *)file);
    GPtrArray *found = g_ptr_array_new();
    for (size_t i = 0; (file = file_in(from, i)); i++) {
        unsigned count;
        const IncludeLine *const *lines = file_lines(file, INCLMAP_INCLUDES, &count);
        for (unsigned j = 0; j < count; j++)
            if (!(lines[j]->flags & INCLUDE_UNDRAWN) &&
                g_hash_table_contains(targets, line_drawn_target(lines[j])))
                g_ptr_array_add(found, (IncludeLine *)lines[j]);
    }
    return found;
}

const inclmap_include *inclmap_graph_edge_include(inclmap_graph *graph, size_t edge,
                                                  size_t position)
{
    size_t from, to;
    if (!inclmap_graph_edge(graph, edge, &from, &to))
        return NULL;
    ViewEdge *found = edge_at(graph, edge);
    if (!found->lines)
        found->lines =
            view_keep(graph->view, lines_between(node_at(graph, from), node_at(graph, to)));
    return position < found->lines->len ? found->lines->pdata[position] : NULL;
}

static void set_link(inclmap_graph *graph, ViewLink *link, const char *url, const char *tooltip)
{
    *link = (ViewLink){true, view_text(graph->view, url),
                       tooltip ? view_text(graph->view, tooltip) : link->tooltip};
    g_clear_pointer(&graph->dot, g_free);
}

void inclmap_graph_set_link(inclmap_graph *graph, size_t node, const char *url, const char *tooltip)
{
    ViewNode *found = node_at(graph, node);
    if (found)
        set_link(graph, &found->link, url, tooltip);
}

void inclmap_graph_set_edge_link(inclmap_graph *graph, size_t edge, const char *url,
                                 const char *tooltip)
{
    ViewEdge *found = edge_at(graph, edge);
    if (found)
        set_link(graph, &found->link, url, tooltip);
}
