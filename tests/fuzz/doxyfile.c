/* Any bytes are a Doxyfile whose settings give a graph, or an error that names the file. */
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

#include <glib.h>

#include "inclmap.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void use(const inclmap_doxyfile *doxyfile)
{
    for (const char *const *word = inclmap_doxyfile_values(doxyfile, "INPUT"); *word; word++)
        g_assert_true(**word);
    inclmap_options *options = inclmap_options_new();
    inclmap_index *index = inclmap_index_new();
    inclmap_index_add_include(index, "src/Ä.c", "b.h", NULL, NULL);
    if (inclmap_options_use_doxyfile(options, doxyfile, NULL)) {
        inclmap_graph *graph = inclmap_graph_new(index, "src/Ä.c", INCLMAP_INCLUDES, options, NULL);
        g_assert_true(g_str_has_suffix(inclmap_graph_dot(graph), "}\n"));
        inclmap_graph_free(graph);
    }
    inclmap_index_free(index);
    inclmap_options_free(options);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int file = memfd_create("Doxyfile", 0);
    g_assert_true(write(file, data, size) == (ssize_t)size);
    g_autofree char *path = g_strdup_printf("/dev/fd/%d", file);
    g_autofree char *error = NULL;
    inclmap_doxyfile *doxyfile = inclmap_doxyfile_read(path, &error);
    if (doxyfile)
        use(doxyfile);
    else
        g_assert_true(g_str_has_prefix(error, path));
    inclmap_doxyfile_free(doxyfile);
    close(file);
    return 0;
}
