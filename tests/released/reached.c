/* reached LIST ROOT: print what the overview of ROOT shows or counts, with the calls of 0.1.0. */
#include <stdlib.h>

#include <inclmap.h>

static void print_files(const inclmap_graph *graph)
{
    bool complete;
    size_t count = inclmap_graph_file_count(graph, &complete);
    printf("%zu files, complete %d\n", count, complete);
    inclmap_reached file;
    for (size_t i = 0; inclmap_graph_file(graph, i, &file); i++) {
        char *group = inclmap_graph_group(graph, file.node);
        printf("%s: kind %d, from %zu, depth %zu, cycle %d, if %s, in %s\n", file.path, file.kind,
               file.parent, file.depth, file.in_cycle, file.condition ? file.condition : "-",
               group ? group : "-");
        free(group);
    }
}

int main(int argc, char **argv)
{
    inclmap_index *index = inclmap_index_new();
    inclmap_options *options = inclmap_options_new();
    inclmap_graph *graph = NULL;
    if (argc == 3 && inclmap_index_read_list(index, argv[1], NULL) &&
        inclmap_options_set(options, "view", "overview", NULL) &&
        inclmap_options_set(options, "fit", "4", NULL))
        graph = inclmap_graph_new(index, argv[2], INCLMAP_INCLUDES, options, NULL);
    if (graph)
        print_files(graph);
    inclmap_graph_free(graph);
    inclmap_options_free(options);
    inclmap_index_free(index);
    return !graph;
}
