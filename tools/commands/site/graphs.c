/* Where the boxes and arrows of the pictures lead. scripts/boxes.js knows these links. */
#include <string.h>

#include "html.h"

const char *const way_names[WAYS] = {"includes", "included-by"};
const char *const arrow_lists[PICTURES] = {"arrows", "main-arrows"};

/* The page of the folder that holds all files of a box, unless that is the top. */
static char *common_folder_url(const Site *site, const inclmap_graph *graph, size_t node)
{
    const char *first = inclmap_graph_node_path(graph, node, 0), *path;
    size_t length = first ? strlen(first) : 0;
    for (size_t i = 1; length && (path = inclmap_graph_node_path(graph, node, i)); i++)
        while (strncmp(first, path, length) != 0)
            length--;
    while (length && first[length - 1] != '/')
        length--;
    g_autofree char *common = g_strndup(first, length);
    const SiteFolder *folder = length ? g_hash_table_lookup(site->folder_by_path, common) : NULL;
    return folder ? folder_url(folder, "../") : NULL;
}

static char *box_url(const Site *site, const inclmap_graph *graph, size_t node,
                     inclmap_direction way)
{
    inclmap_role role = inclmap_graph_node_role(graph, node);
    if (role == INCLMAP_NODE_FILE) {
        unsigned file = node_number(site->model, inclmap_graph_node_path(graph, node, 0));
        return g_strconcat(model_node(site->model, file)->id, ".html", NULL);
    }
    char *url = role == INCLMAP_NODE_GROUP ? common_folder_url(site, graph, node) : NULL;
    return url ? url
               : g_strconcat("#", way_names[way], role == INCLMAP_NODE_UNRESOLVED ? "" : "-all",
                             NULL);
}

inclmap_graph *file_graph(const Site *site, unsigned file, inclmap_direction way, char **error)
{
    inclmap_graph *graph = inclmap_graph_new(
        site->model->index, model_node(site->model, file)->path, way, site->options, error);
    for (size_t node = 1; graph && node < inclmap_graph_node_count(graph); node++) {
        g_autofree char *url = box_url(site, graph, node, way);
        inclmap_role role = inclmap_graph_node_role(graph, node);
        bool single = role == INCLMAP_NODE_FILE || role == INCLMAP_NODE_UNRESOLVED;
        inclmap_graph_set_link(graph, node, url,
                               single ? inclmap_graph_node_path(graph, node, 0) : NULL);
    }
    return graph;
}

static char *folder_box_url(const Site *site, const SiteFolder *drawn, const char *up,
                            const inclmap_graph *graph, size_t node)
{
    const SiteFolder *folder =
        g_hash_table_lookup(site->folder_by_path, inclmap_graph_node_path(graph, node, 0));
    if (folder && folder != drawn && !inclmap_graph_node_path(graph, node, 1))
        return folder_url(past_lone_folders(folder), up);
    g_autofree char *url = folder_url(drawn, up);
    return g_strconcat(url, "#contents", NULL);
}

inclmap_graph *folder_graph(const Site *site, const SiteFolder *folder, unsigned picture,
                            char **error)
{
    const char *up = *folder->path && !picture ? "../" : "";
    g_autofree char *arrows = g_strconcat("#", arrow_lists[picture], NULL);
    inclmap_graph *graph =
        inclmap_graph_new(site->model->index, folder->path, INCLMAP_INCLUDES, site->options, error);
    for (size_t node = 0; graph && node < inclmap_graph_node_count(graph); node++) {
        g_autofree char *url = folder_box_url(site, folder, up, graph, node);
        inclmap_graph_set_link(graph, node, url, NULL);
    }
    for (size_t edge = 0; graph && edge < inclmap_graph_edge_count(graph); edge++)
        inclmap_graph_set_edge_link(graph, edge, arrows, NULL);
    return graph;
}
