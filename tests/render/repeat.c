/*
 * repeat FORMAT COUNT: render one graph that often, each time at other addresses; count the odd
 * ones.
 */
#include <stdlib.h>
#include <string.h>

#include <inclmap.h>

enum { SHIFT_BYTES = 1 << 19 };

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    inclmap_index *index = inclmap_index_new();
    inclmap_index_add_include(index, "src/main.c", "util.h", NULL, NULL);
    size_t count = strtoul(argv[2], NULL, 10), odd = 0, first_size, size;
    void **shifts = calloc(count, sizeof *shifts);
    char *first =
        inclmap_render(index, "src/main.c", INCLMAP_INCLUDES, NULL, argv[1], &first_size, NULL);
    for (size_t i = 0; first && i < count; i++) {
        shifts[i] = malloc(SHIFT_BYTES);
        char *bytes =
            inclmap_render(index, "src/main.c", INCLMAP_INCLUDES, NULL, argv[1], &size, NULL);
        odd += !bytes || size != first_size || memcmp(bytes, first, size) != 0;
        free(bytes);
    }
    if (first)
        printf("%zu\n", odd);
    for (size_t i = 0; i < count; i++)
        free(shifts[i]);
    free(shifts);
    free(first);
    inclmap_index_free(index);
    return EXIT_SUCCESS;
}
