/* walk LIST ROOT DIRECTION OPTION VALUE: print each edge of a graph with its includes, then its
 * DOT. */
#include <string.h>

#include <inclmap.h>

static void print_edges(inclmap_graph *graph)
{
    size_t from, to;
    for (size_t edge = 0; inclmap_graph_edge(graph, edge, &from, &to); edge++) {
        printf("%s > %s:", inclmap_graph_node_path(graph, from, 0),
               inclmap_graph_node_path(graph, to, 0));
        const inclmap_include *include;
        for (size_t i = 0; (include = inclmap_graph_edge_include(graph, edge, i)); i++)
            printf(" %s:%u", inclmap_include_file(include), inclmap_include_line(include));
        putchar('\n');
    }
    fputs(inclmap_graph_dot(graph), stderr);
}

int main(int argc, char **argv)
{
    inclmap_index *index = inclmap_index_new();
    inclmap_options *options = inclmap_options_new();
    inclmap_graph *graph = NULL;
    if (argc == 6 && inclmap_index_read_list(index, argv[1], NULL) &&
        inclmap_options_set(options, argv[4], argv[5], NULL))
        graph = inclmap_graph_new(index, argv[2],
                                  strcmp(argv[3], "includes") == 0 ? INCLMAP_INCLUDES
                                                                   : INCLMAP_INCLUDED_BY,
                                  options, NULL);
    if (graph)
        print_edges(graph);
    inclmap_graph_free(graph);
    inclmap_options_free(options);
    inclmap_index_free(index);
    return !graph;
}
