/* Any bytes are an error with a line, or a list that reads back the same and gives graphs. */
#include <stdint.h>
#include <string.h>

#include <glib.h>

#include "inclmap.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static char *written(inclmap_index *index)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    inclmap_index_write_list(index, stream);
    fclose(stream);
    return text;
}

static void read_back(inclmap_index *index)
{
    g_autofree char *first = written(index);
    inclmap_index *copy = inclmap_index_new();
    g_assert_true(inclmap_index_parse_list(copy, "copy", first, strlen(first), NULL));
    g_autofree char *second = written(copy);
    g_assert_cmpstr(first, ==, second);
    inclmap_index_free(copy);
}

static void make_graphs(inclmap_index *index, const char *view)
{
    inclmap_options *options = inclmap_options_new();
    inclmap_options_set(options, "view", view, NULL);
    const char *root;
    for (size_t i = 0; i < 4 && (root = inclmap_index_file(index, i)); i++)
        for (inclmap_direction way = INCLMAP_INCLUDES; way <= INCLMAP_INCLUDED_BY; way++) {
            inclmap_graph *graph = inclmap_graph_new(index, root, way, options, NULL);
            g_assert_true(g_utf8_validate(inclmap_graph_dot(graph), -1, NULL));
            inclmap_graph_free(graph);
        }
    inclmap_options_free(options);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    inclmap_index *index = inclmap_index_new();
    g_autofree char *error = NULL;
    if (inclmap_index_parse_list(index, "list", (const char *)data, size, &error)) {
        read_back(index);
        make_graphs(index, "full");
        make_graphs(index, "overview");
        inclmap_chains_free(inclmap_index_cycles(index));
    } else {
        g_assert_true(g_str_has_prefix(error, "list:"));
    }
    inclmap_index_free(index);
    return 0;
}
