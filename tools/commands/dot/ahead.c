#include "ahead.h"

#include <string.h>

#include "batch/dot-file.h"
#include "store/cache.h"
#include "store/file.h"

enum { MOST_AHEAD = 48, SMALL_BYTES = 16384, ROOMY_CACHE_BYTES = 64 << 20 };

/* @path, a DOT file, with @extension instead. */
static char *sibling(const char *path, const char *extension)
{
    return g_strdup_printf("%.*s.%s", (int)(strlen(path) - strlen(".dot")), path, extension);
}

static bool is_from_doxygen(const Call *call)
{
    const char *input = call->inputs->pdata[0];
    if (!call->outputs[0] || !g_str_has_suffix(input, ".dot") ||
        g_str_equal(call->formats[0], "cmapx"))
        return false;
    g_autofree char *usual = sibling(input, call->formats[0]);
    g_autofree char *unread = NULL;
    g_autofree char *dot =
        g_str_equal(usual, call->outputs[0]) ? dot_file_read(input, &unread) : NULL;
    return dot && strstr(dot, DOXYGEN_MARK);
}

/* With DOT_CLEANUP=NO, files from earlier runs lie about that nobody will ask for. */
static bool is_small_and_waiting(const char *path, const char *format)
{
    g_autofree char *output = sibling(path, format);
    struct stat dot, picture;
    return stat(path, &dot) == 0 && S_ISREG(dot.st_mode) && dot.st_size <= SMALL_BYTES &&
           (stat(output, &picture) != 0 || picture.st_mtime < dot.st_mtime);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *graphs_ahead(const Call *call)
{
    GPtrArray *ahead = g_ptr_array_new_with_free_func(g_free);
    if (!is_from_doxygen(call) || cache_limit() < ROOMY_CACHE_BYTES)
        return ahead;
    g_autofree char *folder = g_path_get_dirname(call->inputs->pdata[0]);
    g_autofree char *current = g_path_get_basename(call->inputs->pdata[0]);
    g_autoptr(GPtrArray) later = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(DIR) listing = opendir(folder);
    for (const struct dirent *item; listing && (item = readdir(listing));)
        if (g_str_has_suffix(item->d_name, ".dot") && strcmp(item->d_name, current) > 0)
            g_ptr_array_add(later, g_strdup(item->d_name));
    g_ptr_array_sort(later, compare_names);
    for (unsigned i = 0; i < MIN(later->len, MOST_AHEAD); i++) {
        g_autofree char *path = g_build_filename(folder, later->pdata[i], NULL);
        if (is_small_and_waiting(path, call->formats[0]))
            g_ptr_array_add(ahead, g_steal_pointer(&path));
    }
    return ahead;
}
