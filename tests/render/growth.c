/*
 * growth COUNT KINDS VERSION: render COUNT graphs with KINDS different names in the look of that
 * Doxygen, every tenth after a failure. Print the bytes in use on the heap after each tenth of
 * them.
 */
#include <malloc.h>
#include <stdlib.h>

#include <inclmap.h>

#ifdef __SANITIZE_ADDRESS__
size_t __sanitizer_get_current_allocated_bytes(void); /* NOLINT: the sanitizer's own name */
#define heap_in_use __sanitizer_get_current_allocated_bytes
#else
static size_t heap_in_use(void)
{
    return mallinfo2().uordblks + mallinfo2().hblkhd;
}
#endif

static bool render_one(inclmap_renderer *renderer, const inclmap_options *options, long number,
                       long name)
{
    static const char *const formats[] = {"map", "png-palette", "svg", "map", "png"};
    static const char broken[] = "digraph { a -> ";
    char root[32], header[32];
    snprintf(root, sizeof root, "source%ld.c", name);
    snprintf(header, sizeof header, "header%ld.h", name);
    inclmap_index *index = inclmap_index_new();
    inclmap_index_add_include(index, root, header, NULL, NULL);
    inclmap_index_add_include(index, header, "<stdio.h>", NULL, NULL);
    bool ok =
        number % 10 || (!inclmap_drawing_new_from_dot(renderer, broken, sizeof broken - 1, NULL) &&
                        !inclmap_render(index, root, INCLMAP_INCLUDES, options, "gif", NULL, NULL));
    char *bytes =
        inclmap_render(index, root, INCLMAP_INCLUDES, options, formats[number % 5], NULL, NULL);
    ok = ok && bytes;
    free(bytes);
    inclmap_index_free(index);
    return ok;
}

int main(int argc, char **argv)
{
    if (argc != 4)
        return 2;
    long count = strtol(argv[1], NULL, 10), kinds = strtol(argv[2], NULL, 10);
    inclmap_renderer *renderer = inclmap_renderer_new(NULL, NULL);
    inclmap_options *options = inclmap_options_new();
    inclmap_options_set(options, "doxygen-version", argv[3], NULL);
    for (long number = 1; number <= count; number++) {
        if (!render_one(renderer, options, number, number % kinds))
            return EXIT_FAILURE;
        if (number % (count / 10) == 0)
            printf("%zu\n", heap_in_use());
    }
    inclmap_options_free(options);
    inclmap_renderer_free(renderer);
    return EXIT_SUCCESS;
}
