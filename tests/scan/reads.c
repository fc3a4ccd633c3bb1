/*
 * reads JOBS DATABASE: for each unit, print its source, a tab and each file that the index says it
 * reads. Paths are absolute. The detailed list goes to standard error.
 */
#include <stdlib.h>
#include <string.h>

#include <inclmap.h>

typedef struct {
    const char **paths;
    size_t count;
} Files;

static void add(Files *files, const char *path)
{
    for (size_t i = 0; i < files->count; i++)
        if (strcmp(files->paths[i], path) == 0)
            return;
    const char **paths = realloc((void *)files->paths, (files->count + 1) * sizeof *paths);
    if (!paths)
        abort();
    paths[files->count] = path;
    *files = (Files){paths, files->count + 1};
}

static void print_path(const char *base, const char *path, char end)
{
    printf("%s%s%s%c", *path == '/' ? "" : base, *path == '/' ? "" : "/", path, end);
}

static void print_unit(inclmap_index *index, size_t unit, const char *base)
{
    Files files = {0};
    add(&files, inclmap_index_unit(index, unit));
    for (size_t i = 0; i < files.count; i++) {
        print_path(base, files.paths[0], '\t');
        print_path(base, files.paths[i], '\n');
        const inclmap_include *include;
        for (size_t j = 0;
             (include = inclmap_index_include(index, files.paths[i], INCLMAP_INCLUDES, j)); j++)
            if (inclmap_include_target(include) && inclmap_unit_takes(index, unit, include))
                add(&files, inclmap_include_target(include));
    }
    free((void *)files.paths);
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    char *error = NULL;
    inclmap_index *index = inclmap_index_new();
    inclmap_scan *scan = inclmap_scan_new();
    inclmap_scan_add_input(scan, argv[2]);
    bool ok =
        inclmap_scan_set(scan, "jobs", argv[1], &error) && inclmap_scan_run(scan, index, &error);
    for (size_t unit = 0; ok && unit < inclmap_index_unit_count(index); unit++)
        print_unit(index, unit, inclmap_scan_base(scan));
    if (ok)
        inclmap_index_write_detail(index, stderr);
    else
        fprintf(stderr, "reads: %s\n", error);
    free(error);
    inclmap_scan_free(scan);
    inclmap_index_free(index);
    return !ok;
}
