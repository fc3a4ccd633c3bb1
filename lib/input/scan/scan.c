/* The scanner's public face: its settings, and the steps of a scan. */
#include "scan.h"

#include "expand.h"
#include "index/error.h"
#include "input/compile/builds.h"
#include "input/compile/inputs.h"
#include "prelude.h"
#include "report.h"
#include "schedule.h"
#include "walk.h"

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
    Macros *macros = macros_new();
    *scan = (Scan){
        .inputs = strings_new(),
        .arguments = strings_new(),
        .excludes = strings_new(),
        .skipped = strings_new(),
        .doxygen = {.patterns = strings_new(), .excludes = strings_new()},
        .warnings = strings_new(),
        .strings = g_string_chunk_new(1 << 16),
        .builds = builds_new(),
        .macros = macros,
        .expander = expander_new(macros),
        .folders = table_new(NULL, NULL),
        .places = table_new(NULL, NULL),
        .sources = table_new(NULL, NULL),
        .namesakes = table_new(NULL, array_free),
        .modules = table_new(NULL, array_free),
        .flag_sets = table_new(g_free, array_free),
        .compilers = table_new(g_free, compiler_free),
        .searches = table_new(g_free, search_free),
        .configs = table_new(g_free, config_free),
        .builtins = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
        .preludes = g_hash_table_new_full(NULL, NULL, NULL, prelude_free),
        .instances = instances_new(),
        .units = g_array_new(false, false, sizeof(Unit)),
    };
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
                            scan->configs, scan->instances, scan->builtins,  scan->preludes};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_ptr_array_unref(arrays[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        g_hash_table_unref(tables[i]);
    g_array_unref(scan->units);
    builds_free(scan->builds);
    expander_free(scan->expander);
    macros_free(scan->macros);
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

bool inclmap_scan_set(inclmap_scan *scan, const char *name, const char *value, char **error)
{
    bool strict = g_str_equal(name, "strict");
    if (!value || !*value)
        return fail(error, "%s needs a value", name);
    if (strict || g_str_equal(name, "all-branches")) {
        if (!g_str_equal(value, "yes") && !g_str_equal(value, "no"))
            return fail(error, "%s must be yes or no, not '%s'", name, value);
        *(strict ? &scan->strict : &scan->all_branches) = g_str_equal(value, "yes");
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

static void run(Scan *scan, inclmap_index *index)
{
    const char *here = find_folder(scan, ".");
    if (!here) {
        scan_fail(scan, "the working folder is gone");
        return;
    }
    gather_units(scan, here);
    if (!scan->error)
        scan_units(scan);
    if (scan->error)
        return;
    g_autoptr(GPtrArray) sources = fill_index(scan, index);
    unsigned before = scan->warnings->len;
    diagnose(scan, sources);
    if (scan->strict && scan->warnings->len > before) {
        scan_fail(scan, "%s", (const char *)scan->warnings->pdata[before]);
        g_ptr_array_remove_index(scan->warnings, before);
    }
}

bool inclmap_scan_run(inclmap_scan *scan, inclmap_index *index, char **error)
{
    if (scan->ran)
        return fail(error, "a scan runs only once");
    scan->ran = true;
    run(scan, index);
    return !scan->error || fail(error, "%s", scan->error);
}
