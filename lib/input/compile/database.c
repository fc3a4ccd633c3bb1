/* compile_commands.json */
#include <jansson.h>

#include "database.h"
#include "flags.h"
#include "input/scan/text.h"
#include "inputs.h"

typedef struct {
    Scan *scan;
    const char *folder; /* the database's own */
    unsigned absent;    /* how many of its files do not exist */
    const char *first_absent;
} Database;

static const char *string_at(const json_t *entry, const char *key)
{
    return json_string_value(json_object_get(entry, key));
}

/* Returns why not, for the caller to free, or NULL. */
static char *read_words(const json_t *entry, GPtrArray *words)
{
    const json_t *arguments = json_object_get(entry, "arguments");
    if (!json_is_array(arguments))
        return string_at(entry, "command") ? split_words(string_at(entry, "command"), words)
                                           : g_strdup("it has no \"command\" or \"arguments\"");
    for (size_t i = 0; i < json_array_size(arguments); i++) {
        const char *word = json_string_value(json_array_get(arguments, i));
        if (!word)
            return g_strdup("its \"arguments\" are not all strings");
        g_ptr_array_add(words, g_strdup(word));
    }
    return NULL;
}

/* The compiler's name in lower case, past a launcher such as ccache. It is never run. */
static char *driver_name(const GPtrArray *words)
{
    unsigned at = words->len > 1 && g_str_has_suffix(words->pdata[0], "cache");
    g_autofree char *name = g_path_get_basename(words->len ? words->pdata[at] : "");
    return g_ascii_strdown(name, -1);
}

static void add_unit(Database *database, const char *folder, const char *file,
                     const GPtrArray *words)
{
    Scan *scan = database->scan;
    g_autofree char *driver = driver_name(words);
    bool msvc = g_str_equal(driver, "cl") || g_str_has_suffix(driver, "cl.exe") ||
                g_str_has_prefix(driver, "clang-cl");
    Unit unit = {.flags = parse_flags(scan, words, folder, msvc)};
    unit.language = language_of(file, &unit.header);
    if (unit.language == LANG_C || unit.language == LANG_ANY)
        unit.language = strstr(driver, "++") ? LANG_CXX : LANG_C;
    unit.language = flags_language(unit.flags, unit.language);
    unit.header = false;
    if (unit.language == LANG_NONE)
        return;
    unit.place = find_place(scan, folder, file);
    if (unit.place.source)
        g_array_append_val(scan->units, unit);
    else if (!database->absent++)
        database->first_absent = g_string_chunk_insert(scan->strings, file);
}

static char *read_entry(Database *database, const json_t *entry)
{
    const char *directory = string_at(entry, "directory"), *file = string_at(entry, "file");
    if (!directory || !file)
        return g_strdup_printf("it has no \"%s\"", file ? "directory" : "file");
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    char *cause = read_words(entry, words);
    if (cause)
        return cause;
    g_autofree char *folder = g_canonicalize_filename(directory, database->folder);
    const char *real = find_folder(database->scan, folder);
    /* The build folder may be gone, with paths that lead out of it still good. */
    g_autofree char *path = real ? NULL : g_canonicalize_filename(file, folder);
    add_unit(database, real ? real : folder, real ? file : path, words);
    return NULL;
}

void read_database(Scan *scan, const char *path)
{
    size_t size;
    g_autofree char *text = read_text(scan, path, MAX_DATABASE_MIB, &size);
    if (!text)
        return;
    json_error_t problem;
    json_t *entries = json_loadb(text, size, 0, &problem);
    if (!entries)
        scan_fail(scan, "%s:%d: %s", path, problem.line, problem.text);
    else if (!json_is_array(entries))
        scan_fail(scan, "%s: not a compilation database, which is an array of commands", path);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(absolute);
    unsigned before = scan->units->len;
    Database database = {scan, folder, 0, NULL};
    for (size_t i = 0; i < json_array_size(entries) && !scan->error; i++) {
        g_autofree char *cause = read_entry(&database, json_array_get(entries, i));
        if (cause)
            scan_fail(scan, "%s: entry %zu: %s", path, i + 1, cause);
    }
    json_decref(entries);
    if (database.absent && scan->units->len == before)
        scan_fail(scan, "%s: none of its files exists, such as %s; was it written elsewhere?", path,
                  database.first_absent);
    else if (database.absent)
        scan_warn(scan, "%s: %u of its files not found, such as %s", path, database.absent,
                  database.first_absent);
}
