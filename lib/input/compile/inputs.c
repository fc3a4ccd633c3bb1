#include "inputs.h"

#include <string.h>

#include "charset.h"
#include "command.h"
#include "database.h"
#include "flags.h"
#include "generated.h"
#include "input/scan/base.h"
#include "input/scan/source.h"
#include "input/scan/walk.h"

#define DATABASE "compile_commands.json"
#define FLAGS_FILE "compile_flags.txt"

static bool is_database(const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, ".json") && !g_file_test(path, G_FILE_TEST_IS_DIR);
}

static bool is_flags_file(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return g_str_equal(name, FLAGS_FILE);
}

bool inclmap_scan_accepts(const char *path)
{
    bool header;
    return is_database(path) || is_flags_file(path) || language_of(path, &header) != LANG_NONE;
}

static int compare_strings(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool is_unwanted(Scan *scan, const Unit *unit)
{
    return unit->flags && is_excluded(scan, unit->place.source->path);
}

static bool is_generated(Scan *scan G_GNUC_UNUSED, const Unit *unit)
{
    const char *path = unit->place.source->path;
    return is_unity_file(path) || is_pch_source(path);
}

static void drop_units(Scan *scan, bool (*goes)(Scan *, const Unit *))
{
    unsigned kept = 0;
    for (unsigned i = 0; i < scan->units->len; i++) {
        Unit unit = g_array_index(scan->units, Unit, i);
        if (!goes(scan, &unit))
            g_array_index(scan->units, Unit, kept++) = unit;
    }
    g_array_set_size(scan->units, kept);
}

/* Whether the file @path is new to @seen, by whichever link. One that is missing always is. */
static bool is_new(Scan *scan, GHashTable *seen, const char *here, const char *path)
{
    Source *file = find_place(scan, here, path).source;
    return !file || g_hash_table_add(seen, file);
}

/* The file @name at the top of @folder, unless it is excluded; or NULL. The caller frees it. */
static char *top_file(Scan *scan, const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(g_str_equal(folder, ".") ? "" : folder, name, NULL);
    g_autofree char *absolute = g_build_filename(find_folder(scan, folder), name, NULL);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) && !is_excluded(scan, absolute)
               ? g_steal_pointer(&path)
               : NULL;
}

/* Whether a unit from the one at @first on lies outside @folder. */
static bool reaches_out(Scan *scan, unsigned first, const char *folder)
{
    while (first < scan->units->len &&
           path_is_within(g_array_index(scan->units, Unit, first).place.folder, folder))
        first++;
    return first < scan->units->len;
}

/* Such a folder has the tool's own probes, and whole copies of other projects. */
static bool is_made_by_build_tool(const char *folder)
{
    g_autofree char *cmake = g_build_filename(folder, "CMakeCache.txt", NULL);
    g_autofree char *meson = g_build_filename(folder, "meson-private", NULL);
    return g_file_test(cmake, G_FILE_TEST_EXISTS) || g_file_test(meson, G_FILE_TEST_EXISTS);
}

/*
 * The user asked for @folder, so a stale or broken file at its top does not stop the scan. Returns
 * whether it is a build folder, for sources that lie elsewhere.
 */
static bool read_top_files(Scan *scan, const char *folder, GHashTable *seen, const char *here)
{
    const char *real = find_folder(scan, folder);
    g_autofree char *database = real ? top_file(scan, folder, DATABASE) : NULL;
    g_autofree char *flags = real && !database ? top_file(scan, folder, FLAGS_FILE) : NULL;
    unsigned before = scan->units->len;
    if (database && is_new(scan, seen, here, database))
        read_database(scan, database);
    else if (flags)
        read_flags_file(scan, flags, real);
    g_autofree char *cause = g_steal_pointer(&scan->error);
    if (cause) {
        g_array_set_size(scan->units, before);
        scan_warn(scan, "scanning %s without its %s: %s", folder, database ? "database" : "flags",
                  cause);
    } else if (database) {
        g_hash_table_add(scan->builds->build_folders, (char *)real);
        g_ptr_array_add(scan->inputs, g_steal_pointer(&database));
    }
    return reaches_out(scan, before, real);
}

/*
 * Read the inputs that say how files are compiled. Add what is to be walked to @paths, and to
 * @anchors if it tells where the project is.
 */
static void read_inputs(Scan *scan, GPtrArray *paths, GPtrArray *anchors, const char *here)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    unsigned count = scan->inputs->len;
    for (unsigned i = 0; i < count && !scan->error; i++)
        if (is_database(scan->inputs->pdata[i]) && is_new(scan, seen, here, scan->inputs->pdata[i]))
            read_database(scan, scan->inputs->pdata[i]);
    /* A database or Doxyfile that the user chose says all. */
    bool chosen = g_hash_table_size(seen) || scan->doxygen.used || scan->files_only;
    for (unsigned i = 0; i < count && !scan->error; i++) {
        const char *input = scan->inputs->pdata[i];
        if (is_database(input))
            continue;
        g_autofree char *parent = is_flags_file(input) ? g_path_get_dirname(input) : NULL;
        if (parent)
            read_flags_file(scan, input, find_folder(scan, parent));
        g_autofree char *path = locate_input(scan, parent ? parent : input, here);
        bool build = !chosen && !scan->error && read_top_files(scan, input, seen, here);
        if (!build)
            g_ptr_array_add(anchors, path);
        if (!build || !is_made_by_build_tool(input))
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
}

static const char *unit_charset(Scan *scan, const Unit *unit)
{
    const GPtrArray *flags = unit->flags ? unit->flags : folder_flags(scan, unit);
    return flags ? flags_last(flags, FLAG_CHARSET) : NULL;
}

/* A header is taken to be in the encoding of the units nearest to it. */
static void declare_charsets(Scan *scan)
{
    const char *given = flags_last(scan->flags, FLAG_CHARSET);
    bool listed = false, any = given;
    for (unsigned i = 0; i < scan->units->len; i++) {
        listed |= g_array_index(scan->units, Unit, i).flags != NULL;
        any |= unit_charset(scan, &g_array_index(scan->units, Unit, i)) != NULL;
    }
    for (unsigned i = 0; any && i < scan->units->len; i++) {
        const Unit *unit = &g_array_index(scan->units, Unit, i);
        const char *own = unit_charset(scan, unit);
        g_autofree char *path = g_strdup(unit->place.source->path);
        for (char *slash; (own || unit->flags || !listed) && (slash = strrchr(path, '/'));
             *slash = '\0')
            charset_declare(scan, path, own ? own : given);
    }
}

/* A mistyped INPUT would pass for deleted sources, unless it is prose or only files are wanted. */
static void report_missing_inputs(Scan *scan)
{
    const GPtrArray *paths = scan->builds->missing_inputs;
    for (unsigned i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (scan->files_only || g_regex_match_simple("\\.(md|markdown|dox|txt|py)$", path,
                                                     G_REGEX_RAW | G_REGEX_CASELESS, 0))
            scan_warn(scan, "INPUT %s does not exist", path);
        else
            scan_fail(
                scan,
                "INPUT %s does not exist; correct the Doxyfile, or give the sources as operands",
                path);
    }
}

void gather_units(Scan *scan, const char *here)
{
    const char *home = scan->doxygen.used ? find_folder(scan, scan->doxygen.folder) : NULL;
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    Command arguments = {.origin = {scan, here, .any_case = scan->builds->any_case}};
    report_missing_inputs(scan);
    scan->flags = command_flags(&arguments, scan->arguments);
    g_ptr_array_sort(scan->inputs, compare_strings);
    g_autoptr(GPtrArray) anchors = g_ptr_array_new();
    read_inputs(scan, paths, anchors, here);
    if (scan->error)
        return;
    if (!scan->base)
        choose_base(scan, anchors, home ? home : here);
    drop_units(scan, is_unwanted);
    bool listed = scan->units->len;
    /* A folder that was called a system folder is not part of the project around it. */
    for (unsigned i = 0; i < scan->flags->len; i++) {
        const char *flag = scan->flags->pdata[i];
        if (*flag == FLAG_SYSTEM || *flag == FLAG_AFTER)
            g_ptr_array_add(scan->skipped, g_strdup(flag + 1));
    }
    for (unsigned i = 0; i < paths->len; i++)
        walk_input(scan, paths->pdata[i]);
    if (listed)
        drop_units(scan, is_generated);
    declare_charsets(scan);
}
