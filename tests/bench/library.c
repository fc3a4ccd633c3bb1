/* library N: fill an index with N files, then label each while walking them and making its graph.
 */
#include <stdlib.h>

#include <inclmap.h>

int main(int argc, char **argv)
{
    inclmap_index *index = inclmap_index_new();
    for (long i = argc > 1 ? strtol(argv[1], NULL, 10) : 0; i > 0; i--) {
        char source[64], header[64];
        snprintf(source, sizeof source, "m%ld/s%ld.c", i / 50, i);
        snprintf(header, sizeof header, "include/h%ld.h", i / 5);
        inclmap_index_add_include(index, source, header, NULL, NULL);
    }
    const char *path;
    for (size_t i = 0; (path = inclmap_index_file(index, i)); i++) {
        inclmap_index_set(index, path, "label", path + 1, NULL);
        inclmap_graph_free(inclmap_graph_new(index, path, INCLMAP_INCLUDED_BY, NULL, NULL));
    }
    inclmap_index_free(index);
    return EXIT_SUCCESS;
}
