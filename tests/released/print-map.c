/*
 * The shortest way: includes from memory, and a map on standard output.
 *
 *     cc print-map.c $(pkg-config --cflags --libs inclmap)
 */
#include <stdlib.h>

#include <inclmap.h>

int main(void)
{
    char *error = NULL, *map = NULL;
    inclmap_index *index = inclmap_index_new();
    if (inclmap_index_add_file(index, "src/main.c", &error) &&
        inclmap_index_add_include(index, "src/main.c", "\"util.h\"", "src/util.h", &error) &&
        inclmap_index_add_include(index, "src/util.h", "<stdio.h>", NULL, &error))
        map = inclmap_render(index, "src/main.c", INCLMAP_INCLUDES, NULL, "map", NULL, &error);
    inclmap_index_free(index);
    if (!map) {
        fprintf(stderr, "print-map: %s\n", error);
        free(error);
        return EXIT_FAILURE;
    }
    fputs(map, stdout);
    free(map);
    return EXIT_SUCCESS;
}
