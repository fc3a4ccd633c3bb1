/* The scanner's public face: its settings, and the steps of a scan. */
#include "scan.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "index/error.h"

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
                            scan->configs, scan->instances};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_ptr_array_unref(arrays[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        g_hash_table_unref(tables[i]);
    g_array_unref(scan->units);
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

void inclmap_scan_add_input(inclmap_scan *scan, const char *path)
{
    g_ptr_array_add(scan->inputs, g_strdup(path));
}

void inclmap_scan_add_argument(inclmap_scan *scan, const char *argument)
{
    g_ptr_array_add(scan->arguments, g_strdup(argument));
}

void scan_exclude_path(Scan *scan, const char *path)
{
    g_autofree char *real = realpath(path, NULL);
    GString *glob = g_string_new(NULL);
    for (const char *at = real ? real : path; *at; at++)
        g_string_append_c(g_string_append(glob, strchr("*?[\\", *at) ? "\\" : ""), *at);
    g_ptr_array_add(scan->excludes, g_string_free(glob, false));
}

static void add_exclude(Scan *scan, const char *glob)
{
    size_t length = strlen(glob);
    while (length > 1 && glob[length - 1] == '/')
        length--;
    g_ptr_array_add(scan->excludes, g_strndup(glob, length));
    /* A path as the shell completes it counts too, wherever the base is. */
    if (g_file_test(glob, G_FILE_TEST_EXISTS))
        scan_exclude_path(scan, glob);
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
        add_exclude(scan, value);
    } else if (g_str_equal(name, "skip")) {
        g_ptr_array_add(scan->skipped, g_strdup(value));
    } else if (g_str_equal(name, "compiler")) {
        g_free(scan->compiler);
        scan->compiler = g_strdup(value);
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

/* An absolute path for the folder or file @input that is real but for its last part. */
static char *locate(Scan *scan, const char *input, const char *here)
{
    g_autofree char *name = g_path_get_basename(input);
    const char *folder = find_folder(scan, input);
    Place place = find_place(scan, here, input);
    /* A link below the working folder keeps its name, wherever it leads. */
    g_autofree char *spelled = g_canonicalize_filename(input, here);
    if (folder && path_is_within(spelled, here) && find_folder(scan, spelled) == folder)
        return g_steal_pointer(&spelled);
    if (folder || place.source)
        return folder ? g_strdup(folder) : g_build_filename(place.folder, name, NULL);
    scan_fail(scan, "%s: %s", input,
              access(input, F_OK) == 0 ? "not a regular file" : g_strerror(errno));
    return NULL;
}

static void narrow(char **common, const char *folder)
{
    if (*common)
        (*common)[MAX(shared_length(*common, folder), 1)] = '\0';
    else
        *common = g_strdup(folder);
}

static void choose_base(Scan *scan, const GPtrArray *paths, const char *here)
{
    g_autofree char *common = NULL;
    for (unsigned i = 0; i < scan->units->len; i++)
        narrow(&common, g_array_index(scan->units, Unit, i).place.folder);
    for (unsigned i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        narrow(&common, find_folder(scan, path) ? path : find_place(scan, "/", path).folder);
    }
    scan->base = g_strdup(!common || path_is_within(common, here) ? here : common);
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

static void gather_units(Scan *scan, const char *here)
{
    const char *home = scan->doxygen.used ? find_folder(scan, scan->doxygen.folder) : NULL;
    g_autoptr(GPtrArray) paths = strings_new();
    g_ptr_array_sort(scan->inputs, compare_strings);
    for (unsigned i = 0; i < scan->inputs->len && !scan->error; i++) {
        const char *input = scan->inputs->pdata[i];
        if (is_database(input))
            read_database(scan, input);
        else
            g_ptr_array_add(paths, locate(scan, input, here));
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

static void run(Scan *scan, inclmap_index *index)
{
    const char *here = find_folder(scan, ".");
    if (!here) {
        scan_fail(scan, "the working folder is gone");
        return;
    }
    scan->flags = parse_flags(scan, scan->arguments, here, false);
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
