#include "database.h"

#include <jansson.h>
#include <string.h>

#include "command.h"
#include "cuda.h"
#include "flags.h"
#include "generated.h"
#include "input/scan/text.h"
#include "inputs.h"
#include "moved.h"
#include "spelling.h"
#include "words.h"

/* Entries that have something in common, for one message. */
typedef struct {
    unsigned count;
    const char *first;
} Tally;

typedef struct {
    Scan *scan;
    const char *name;
    const json_t *entries;
    Origin origin; /* with the database's own folder */
    Tally absent, foreign, incomplete;
} Database;

static void count(Database *database, Tally *tally, const char *file)
{
    if (!tally->count++)
        tally->first = g_string_chunk_insert(database->scan->strings, file);
}

static const char *string_at(const json_t *entry, const char *key)
{
    return json_string_value(json_object_get(entry, key));
}

/* Without a drive letter to go by: a Windows program, and a backslash that escapes nothing. */
static bool is_windows_command(const char *command)
{
    const char *backslash = strchr(command, '\\');
    while (backslash && !g_ascii_isalnum(backslash[1]) && backslash[1] != '.')
        backslash = strchr(backslash + 1, '\\');
    return backslash && g_regex_match_simple("(^|[\\\\/ =-])cl(-\\d+)?\"? |\\.exe\"? ", command,
                                             G_REGEX_RAW | G_REGEX_CASELESS, 0);
}

/* Returns why not, for the caller to free, or NULL. */
static char *read_words(const json_t *entry, Origin *origin, GPtrArray *words)
{
    const json_t *arguments = json_object_get(entry, "arguments");
    const char *command = string_at(entry, "command");
    if (!json_is_array(arguments) && !command)
        return g_strdup("it has no \"command\" or \"arguments\"");
    if (!json_is_array(arguments)) {
        origin->windows |= is_windows_command(command);
        return split_words(command, origin->windows, words);
    }
    for (size_t i = 0; i < json_array_size(arguments); i++) {
        const char *word = json_string_value(json_array_get(arguments, i));
        if (!word)
            return g_strdup("its \"arguments\" are not all strings");
        g_ptr_array_add(words, g_strdup(word));
    }
    return NULL;
}

/* The places of the files that an entry compiles: one, or those of a unity file. */
static GArray *places_of(Database *database, const Command *command, const char *path)
{
    bool unity = is_unity_file(path) && g_file_test(path, G_FILE_TEST_IS_REGULAR);
    g_autoptr(GPtrArray) paths = unity ? unity_sources(&command->origin, path) : g_ptr_array_new();
    if (!unity)
        g_ptr_array_add(paths, (char *)path);
    GArray *places = g_array_new(false, false, sizeof(Place));
    for (unsigned i = 0; i < paths->len; i++) {
        Place place = find_place(database->scan, "/", paths->pdata[i]);
        if (place.source)
            g_array_append_val(places, place);
        else
            count(database, &database->absent, unity ? paths->pdata[i] : command->file);
    }
    return places;
}

static Language language_for(const Driver *driver, const char *path, const GPtrArray *flags)
{
    bool header;
    Language language = language_of(path, &header);
    if (language == LANG_C || language == LANG_ANY)
        language = driver->cxx ? LANG_CXX : LANG_C;
    return flags_language(flags, language);
}

static void add_units(Database *database, const Command *command, const GPtrArray *flags)
{
    Scan *scan = database->scan;
    const char *path = origin_path(&command->origin, command->file);
    if (is_pch_source(path))
        return;
    Unit unit = {.language = language_for(command->driver, path, flags),
                 .guesses = flags_have(flags, FLAG_TRAIT, TRAIT_INCOMPLETE)};
    if (unit.language == LANG_NONE) {
        count(database, &database->foreign, command->file);
        return;
    }
    if (unit.guesses)
        count(database, &database->incomplete, command->file);
    g_autoptr(GArray) places = places_of(database, command, path);
    g_autoptr(GPtrArray) passes = passes_of(scan, command->driver, path, flags);
    for (unsigned pass = 0; pass < passes->len; pass++) {
        unit.flags = passes->pdata[pass];
        if (places->len > 1) {
            unit.batch = g_array_copy(places);
            g_ptr_array_add(scan->builds->batches, (GArray *)unit.batch);
        }
        for (unsigned i = 0; i < places->len; i++) {
            unit.place = g_array_index(places, Place, i);
            g_array_append_val(scan->units, unit);
        }
    }
}

static char *read_entry(Database *database, const json_t *entry, const Written *written)
{
    Command command = {database->origin, .file = string_at(entry, "file")};
    g_autofree char *folder = origin_whole(&command.origin, string_at(entry, "directory"));
    command.origin.folder = g_file_test(folder, G_FILE_TEST_IS_DIR) ? folder : written->folder;
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    char *cause = read_words(entry, &command.origin, words);
    if (cause)
        return cause;
    Driver driver = driver_of(words, command.origin.folder);
    command.driver = &driver;
    command.origin.any_case |= command.origin.windows || driver.windows || driver.guessed ||
                               driver.family == FAMILY_CL || driver.family == FAMILY_CLANG_CL;
    add_units(database, &command, command_flags(&command, words));
    return NULL;
}

static void clear_written(void *data)
{
    g_free(((Written *)data)->folder);
    g_free(((Written *)data)->file);
}

/* The paths of each entry, or of those before a bad one. Notes whether they are from Windows. */
static GArray *written_paths(Database *database)
{
    GArray *all = g_array_new(false, false, sizeof(Written));
    g_array_set_clear_func(all, clear_written);
    for (size_t i = 0; i < json_array_size(database->entries); i++) {
        const json_t *entry = json_array_get(database->entries, i);
        const char *directory = string_at(entry, "directory"), *file = string_at(entry, "file");
        if (!directory || !file) {
            scan_fail(database->scan, "%s: entry %zu: it has no \"%s\"", database->name, i + 1,
                      file ? "directory" : "file");
            break;
        }
        g_autofree char *folder = origin_whole(&database->origin, directory);
        g_autofree char *path = origin_whole(&(Origin){.folder = folder}, file);
        g_array_append_val(all, ((Written){g_canonicalize_filename(folder, "/"),
                                           g_canonicalize_filename(path, "/")}));
        database->origin.windows |= has_drive(directory) || has_drive(file) ||
                                    strchr(directory, '\\') ||
                                    (strchr(file, '\\') && !strchr(path, '\\'));
    }
    database->origin.any_case = database->origin.windows;
    return all;
}

/* Headers come first, since an entry that uses a precompiled one may name only the result. */
static void read_entries(Database *database, const GArray *written)
{
    Scan *scan = database->scan;
    for (int pass = 0; pass < 2; pass++)
        for (unsigned i = 0; i < written->len && !scan->error; i++) {
            const Written *paths = &g_array_index(written, Written, i);
            bool header;
            language_of(paths->file, &header);
            if (header != (pass == 0))
                continue;
            g_autofree char *cause =
                read_entry(database, json_array_get(database->entries, i), paths);
            if (cause)
                scan_fail(scan, "%s: entry %u: %s", database->name, i + 1, cause);
        }
}

static void tell_of(const Database *database, Tally tally, const char *trouble)
{
    if (tally.count)
        scan_warn(database->scan, "%s: %u of its files %s, such as %s", database->name, tally.count,
                  trouble, tally.first);
}

static void sum_up(const Database *database, bool any_unit)
{
    if (database->absent.count && !any_unit) {
        scan_fail(database->scan,
                  "%s: none of its files exists, such as %s; if it was written elsewhere, give "
                  "--path-map OLD=NEW",
                  database->name, database->absent.first);
        return;
    }
    if (!json_array_size(database->entries))
        scan_fail(database->scan, "%s: no files in it", database->name);
    tell_of(database, database->absent, "not found");
    tell_of(database, database->foreign, "left out as not C, C++, Objective-C or .S assembly");
    tell_of(database, database->incomplete, "scanned without a response file that is gone");
}

void read_database(Scan *scan, const char *path)
{
    size_t size;
    g_autofree char *text = read_text(scan, path, MAX_DATABASE_MIB, &size);
    if (!text)
        return;
    json_error_t problem;
    json_t *entries = json_loadb(text, size, 0, &problem);
    g_clear_pointer(&text, g_free);
    if (!entries)
        scan_fail(scan, "%s:%d: %s", path, problem.line, problem.text);
    else if (!json_is_array(entries))
        scan_fail(scan, "%s: not a compilation database, which is an array of commands", path);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(absolute);
    g_autoptr(GArray) moves = g_array_new(false, false, sizeof(Move));
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Database database = {scan, path, entries,
                         .origin = {scan, folder, .moves = moves, .known = known}};
    g_autoptr(GArray) written = written_paths(&database);
    unsigned before = scan->units->len;
    if (!scan->error)
        find_moves(scan, path, written, database.origin.any_case, moves);
    read_entries(&database, written);
    if (!scan->error)
        sum_up(&database, scan->units->len > before);
    json_decref(entries);
}

void read_flags_file(Scan *scan, const char *path, const char *folder)
{
    size_t size;
    g_autofree char *text = read_text(scan, path, MAX_RESPONSE_MIB, &size);
    if (text && strlen(text) != size)
        scan_fail(scan, "%s: not UTF-8 text", path);
    if (scan->error)
        return;
    g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    for (char **line = lines; *line; line++)
        if (*g_strstrip(*line))
            g_ptr_array_add(words, *line);
    const GPtrArray *flags = command_flags(&(Command){.origin = {scan, .folder = folder}}, words);
    if (!scan->error)
        g_hash_table_insert(scan->builds->folder_flags, (char *)folder, (GPtrArray *)flags);
}
