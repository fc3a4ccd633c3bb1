#include "graph.h"

#include "doxygen/names.h"
#include "folders.h"
#include "full.h"
#include "index/error.h"
#include "links.h"
#include "view/overview/measure.h"
#include "view/overview/overview.h"

inclmap_graph *graph_of_view(View *view, ViewKind kind)
{
    static const Look *const looks[] = {[VIEW_FULL] = &doxygen_look,
                                        [VIEW_OVERVIEW] = &readable_look,
                                        [VIEW_FOLDERS] = &summary_look,
                                        [VIEW_CHANGES] = &summary_look};
    view->kind = kind;
    view->look = looks[kind];
    inclmap_graph *graph = g_new0(inclmap_graph, 1);
    graph->view = view;
    return graph;
}

/* The option site-links: each file leads to the page that inclmap_file_id() names. */
static inclmap_graph *link_by_id(inclmap_graph *graph)
{
    for (unsigned i = 1; graph->view->options->site_links && i < graph->view->nodes->len; i++) {
        const File *file = view_node(graph->view, i)->file;
        g_autofree char *id = file && !file->unresolved ? inclmap_file_id(file->path) : NULL;
        g_autofree char *url = id ? g_strconcat(id, ".html", NULL) : NULL;
        inclmap_graph_set_link(graph, i, url, NULL);
    }
    return graph;
}

inclmap_graph *inclmap_graph_new(inclmap_index *index, const char *root,
                                 inclmap_direction direction, const inclmap_options *options,
                                 char **error)
{
    index_seal(index);
    options = options_or_defaults(options);
    const File *file = index_lookup(index, root);
    if (file && options_steps(options).any)
        return link_by_id(graph_of_view(overview_new(file, direction, options), VIEW_OVERVIEW));
    if (file)
        return graph_of_view(full_view_new(file, direction, options), VIEW_FULL);
    const TreeFolder *folder = root ? folder_tree_find(index, root) : NULL;
    if (folder)
        return graph_of_view(folder_view_new(index, folder, options), VIEW_FOLDERS);
    set_error(error, "%s: no such file among the inputs", root ? root : "");
    return NULL;
}

void inclmap_graph_free(inclmap_graph *graph)
{
    if (!graph)
        return;
    view_free(graph->view);
    g_free(graph->dot);
    g_free(graph->tails);
    g_free(graph);
}

const char *inclmap_graph_dot(inclmap_graph *graph)
{
    if (!graph->dot)
        graph->dot = view_to_dot(graph->view);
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
    if (file)
        return graph_name(file, direction, &options_or_defaults(options)->doxygen);
    const TreeFolder *folder = root ? folder_tree_find(index, root) : NULL;
    return folder ? folder_graph_name(folder) : NULL;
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
