/*
 * Print what a file includes as a tree, with the line and condition of each include.
 *
 *     cc include-tree.c -o include-tree $(pkg-config --cflags --libs inclmap)
 *     ./include-tree FOLDER FILE
 */
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include <inclmap.h>

enum { MAX_DEPTH = 200 };

static int compare_paths(const void *a, const void *b)
{
    return strcmp(a, b);
}

/* Whether @path is new to the search tree *@seen, which then has it. */
static bool first_visit(void **seen, const char *path)
{
    return !tfind(path, seen, compare_paths) && tsearch(path, seen, compare_paths);
}

static void print_include(const inclmap_include *include, int depth)
{
    char *spelling = inclmap_include_spelling(include);
    const char *condition = inclmap_include_condition(include);
    printf("%*s%s (line %u%s%s)\n", 2 * depth, "", spelling, inclmap_include_line(include),
           condition ? ", if " : "", condition ? condition : "");
    free(spelling);
}

/* Each of the project's files is opened once. System headers are leaves. */
static void print_tree(inclmap_index *index, const char *root)
{
    struct {
        const char *path;
        size_t next;
    } open[MAX_DEPTH] = {{root, 0}};
    void *seen = NULL;
    first_visit(&seen, root);
    puts(root);
    for (int depth = 1; depth;) {
        const inclmap_include *include = inclmap_index_include(
            index, open[depth - 1].path, INCLMAP_INCLUDES, open[depth - 1].next++);
        if (!include) {
            depth--;
        } else if (!inclmap_include_is(include, INCLMAP_UNDRAWN)) {
            const char *target = inclmap_include_target(include);
            print_include(include, depth);
            if (inclmap_include_kind(include) == INCLMAP_FILE && depth < MAX_DEPTH &&
                first_visit(&seen, target)) {
                open[depth].path = target;
                open[depth++].next = 0;
            }
        }
    }
    while (seen)
        tdelete(*(const char **)seen, &seen, compare_paths);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("Usage: include-tree FOLDER FILE\n", stderr);
        return 2;
    }
    char *error = NULL;
    const char *root = NULL;
    inclmap_index *index = inclmap_index_new();
    inclmap_scan *scan = inclmap_scan_new();
    inclmap_scan_add_input(scan, argv[1]);
    if (inclmap_scan_run(scan, index, &error) &&
        (root = inclmap_index_match(index, argv[2], &error)))
        print_tree(index, root);
    else
        fprintf(stderr, "include-tree: %s\n", error);
    free(error);
    inclmap_scan_free(scan);
    inclmap_index_free(index);
    return root ? EXIT_SUCCESS : EXIT_FAILURE;
}
