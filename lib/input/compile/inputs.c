#include "inputs.h"

#include "database.h"
#include "flags.h"
#include "input/scan/base.h"
#include "input/scan/source.h"
#include "input/scan/walk.h"

static bool is_database(const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, ".json") && !g_file_test(path, G_FILE_TEST_IS_DIR);
}

bool inclmap_scan_accepts(const char *path)
{
    bool header;
    return is_database(path) || language_of(path, &header) != LANG_NONE;
}

static int compare_strings(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void drop_excluded_units(Scan *scan)
{
    unsigned kept = 0;
    for (unsigned i = 0; i < scan->units->len; i++) {
        Unit unit = g_array_index(scan->units, Unit, i);
        if (!is_excluded(scan, unit.place.source->path))
            g_array_index(scan->units, Unit, kept++) = unit;
    }
    g_array_set_size(scan->units, kept);
}

void gather_units(Scan *scan, const char *here)
{
    const char *home = scan->doxygen.used ? find_folder(scan, scan->doxygen.folder) : NULL;
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    scan->flags = parse_flags(scan, scan->arguments, here, false);
    g_ptr_array_sort(scan->inputs, compare_strings);
    for (unsigned i = 0; i < scan->inputs->len && !scan->error; i++) {
        const char *input = scan->inputs->pdata[i];
        if (is_database(input))
            read_database(scan, input);
        else
            g_ptr_array_add(paths, locate_input(scan, input, here));
    }
    if (scan->error)
        return;
    if (!scan->base)
        choose_base(scan, paths, home ? home : here);
    drop_excluded_units(scan);
    /* A folder that was called a system folder is not part of the project around it. */
    for (unsigned i = 0; i < scan->flags->len; i++) {
        const char *flag = scan->flags->pdata[i];
        if (*flag == FLAG_SYSTEM || *flag == FLAG_AFTER)
            g_ptr_array_add(scan->skipped, g_strdup(flag + 1));
    }
    for (unsigned i = 0; i < paths->len; i++)
        walk_input(scan, paths->pdata[i]);
}
