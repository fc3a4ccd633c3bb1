/* The scanner's public face: its settings, and the steps of a scan. */
#include "scan.h"

#include "ahead.h"
#include "definitions.h"
#include "index/error.h"
#include "input/compile/builds.h"
#include "input/compile/inputs.h"
#include "listing.h"
#include "report.h"
#include "walk.h"

/* Each thread keeps tables of its own, and this many is past what any project gains from. */
enum { MAX_THREADS = 64 };

static GPtrArray *strings_new(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

/* A table by text. It owns its keys if @free_key is given. */
static GHashTable *table_new(GDestroyNotify free_key, GDestroyNotify free_value)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, free_key, free_value);
}

static void array_free(void *array)
{
    g_ptr_array_unref(array);
}

inclmap_scan *inclmap_scan_new(void)
{
    Scan *scan = g_new(Scan, 1);
    *scan = (Scan){
        .inputs = strings_new(),
        .arguments = strings_new(),
        .excludes = strings_new(),
        .skipped = strings_new(),
        .doxygen = {.patterns = strings_new(), .excludes = strings_new()},
        .warnings = strings_new(),
        .strings = g_string_chunk_new(1 << 16),
        .builds = builds_new(),
        .detail = true,
        .jobs = MIN(g_get_num_processors(), MAX_THREADS),
        .definitions = definitions_new(),
        .flagged = flagged_new(),
        .listings = listings_new(),
        .folders = table_new(NULL, NULL),
        .places = table_new(NULL, NULL),
        .sources = table_new(NULL, source_free),
        .namesakes = table_new(NULL, array_free),
        .modules = table_new(NULL, array_free),
        .flag_sets = table_new(g_free, array_free),
        .compilers = table_new(g_free, compiler_free),
        .searches = table_new(g_free, search_free),
        .configs = table_new(g_free, config_free),
        .units = g_array_new(false, false, sizeof(Unit)),
    };
    g_mutex_init(&scan->lock);
    g_mutex_init(&scan->asking);
    return scan;
}

void inclmap_scan_free(inclmap_scan *scan)
{
    if (!scan)
        return;
    GPtrArray *arrays[] = {scan->inputs,  scan->arguments,        scan->excludes,
                           scan->skipped, scan->doxygen.patterns, scan->doxygen.excludes,
                           scan->warnings};
    GHashTable *tables[] = {scan->folders, scan->places,    scan->sources,   scan->namesakes,
                            scan->modules, scan->flag_sets, scan->compilers, scan->searches,
                            scan->configs, scan->listings};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_ptr_array_unref(arrays[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        g_hash_table_unref(tables[i]);
    g_array_unref(scan->units);
    builds_free(scan->builds);
    definitions_free(scan->definitions);
    flagged_free(scan->flagged);
    g_mutex_clear(&scan->lock);
    g_mutex_clear(&scan->asking);
    g_string_chunk_free(scan->strings);
    g_free(scan->doxygen.folder);
    g_free(scan->base);
    g_free(scan->compiler);
    g_free(scan->error);
    g_free(scan);
}

bool scan_fail(Scan *scan, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!scan->error)
        scan->error = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return false;
}

void scan_warn(Scan *scan, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *warning = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!g_ptr_array_find_with_equal_func(scan->warnings, warning, g_str_equal, NULL))
        g_ptr_array_add(scan->warnings, g_steal_pointer(&warning));
}

const char *inclmap_scan_warning(const inclmap_scan *scan, size_t position)
{
    return position < scan->warnings->len ? scan->warnings->pdata[position] : NULL;
}

const char *inclmap_scan_base(const inclmap_scan *scan)
{
    return scan->base;
}

void inclmap_scan_add_input(inclmap_scan *scan, const char *path)
{
    g_ptr_array_add(scan->inputs, g_strdup(path));
}

void inclmap_scan_add_argument(inclmap_scan *scan, const char *argument)
{
    g_ptr_array_add(scan->arguments, g_strdup(argument));
}

static bool set_switch(bool *on, const char *name, const char *value, char **error)
{
    if (!g_str_equal(value, "yes") && !g_str_equal(value, "no"))
        return fail(error, "%s must be yes or no, not '%s'", name, value);
    *on = g_str_equal(value, "yes");
    return true;
}

bool inclmap_scan_set(inclmap_scan *scan, const char *name, const char *value, char **error)
{
    static const char *const names[] = {"strict", "all-branches", "detail", "files-only"};
    bool *switches[] = {&scan->strict, &scan->all_branches, &scan->detail, &scan->files_only};
    guint64 number;
    if (!value || !*value)
        return fail(error, "%s needs a value", name);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_str_equal(name, names[i]))
            return set_switch(switches[i], name, value, error);
    if (g_str_equal(name, "jobs")) {
        if (!g_ascii_string_to_unsigned(value, 10, 1, G_MAXUINT, &number, NULL))
            return fail(error, "jobs must be a number from 1, not '%s'", value);
        scan->jobs = (unsigned)MIN(number, MAX_THREADS);
    } else if (g_str_equal(name, "exclude")) {
        scan_exclude_glob(scan, value);
    } else if (g_str_equal(name, "skip")) {
        g_ptr_array_add(scan->skipped, g_strdup(value));
    } else if (g_str_equal(name, "compiler")) {
        g_free(scan->compiler);
        scan->compiler = g_strdup(value);
    } else if (g_str_equal(name, "path-map")) {
        return builds_map_path(scan, value, error);
    } else if (g_str_equal(name, "base")) {
        if (!find_folder(scan, value))
            return fail(error, "base must be a folder, not '%s'", value);
        g_free(scan->base);
        scan->base = g_strdup(find_folder(scan, value));
    } else {
        return fail(error, "unknown scan setting '%s'", name);
    }
    return true;
}

void inclmap_scan_set_progress(inclmap_scan *scan, inclmap_scan_progress *progress, void *data)
{
    scan->progress = progress;
    scan->progress_data = data;
}

static void report(Scan *scan, const Findings *findings, inclmap_index *index)
{
    g_auto(Edges) edges = edges_gather(scan, findings);
    g_autoptr(GPtrArray) sources = fill_index(&edges, index);
    if (scan->error)
        return;
    if (findings->paths)
        add_units(&edges, findings, index);
    unsigned before = scan->warnings->len;
    diagnose(&edges, sources);
    if (scan->strict && scan->warnings->len > before) {
        scan_fail(scan, "%s", (const char *)scan->warnings->pdata[before]);
        g_ptr_array_remove_index(scan->warnings, before);
    }
}

static void run(Scan *scan, inclmap_index *index)
{
    const char *here = find_folder(scan, ".");
    if (!here) {
        scan_fail(scan, "the working folder is gone");
        return;
    }
    gather_units(scan, here);
    stop_reading_ahead(scan);
    if (scan->error)
        return;
    order_units(scan);
    g_auto(Findings) findings =
        scan->files_only ? (Findings){g_ptr_array_new(), NULL} : scan_units(scan);
    if (!scan->error)
        report(scan, &findings, index);
}

bool inclmap_scan_run(inclmap_scan *scan, inclmap_index *index, char **error)
{
    if (scan->ran)
        return fail(error, "a scan runs only once");
    scan->ran = true;
    run(scan, index);
    return !scan->error || fail(error, "%s", scan->error);
}
