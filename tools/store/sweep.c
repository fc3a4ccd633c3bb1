/* Removing the outputs of sources that are gone. */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "folder-private.h"
#include "origin.h"

/* Doxygen's CREATE_SUBDIRS puts graphs two folders down. */
enum { DEEPEST = 2 };

static bool may_sweep(const Folder *folder)
{
    return !(folder->flags & FOLDER_NO_SWEEP) && !folder->is_doxygen_site;
}

/*
 * The way to a source also leads nowhere once the output folder has moved. So a source counts as
 * gone only from a folder in which this run has found an input.
 */
static bool source_is_gone(const Folder *folder, const Record *record)
{
    const char *parent = g_hash_table_lookup(folder->input_folders, record->way.hex);
    g_autofree char *path = parent ? g_build_filename(parent, record->source, NULL) : NULL;
    return path && access(path, F_OK) != 0 && errno == ENOENT;
}

/* A file that was edited stays. So does its record, or it would look like one that lost it. */
static bool sweep_record(Folder *folder, const char *path, bool by_name, char **error)
{
    g_autoptr(Record) record = record_read(folder, path);
    if (record->source ? !source_is_gone(folder, record) : !by_name)
        return true;
    folder->met_damaged_record |= record->damaged;
    bool edited = false;
    for (unsigned i = 0; i < record->made->len; i++) {
        const Made *made = &g_array_index(record->made, Made, i);
        struct stat status;
        if (folder_holds_input(folder, made->path) || !is_intact(folder, made))
            edited |= folder_stat(folder, made->path, &status);
        else if (!folder_remove(folder, made->path, error))
            return false;
    }
    if (edited)
        return true;
    stamps_note(folder->stamps, path, NULL);
    return folder_remove(folder, path, error);
}

bool folder_sweep(Folder *folder, GHashTable *names, char **error)
{
    if (!may_sweep(folder))
        return true;
    g_autoptr(GHashTable) live = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GList) list = names ? g_hash_table_get_keys(names) : NULL;
    for (const GList *name = list; name; name = name->next)
        g_hash_table_add(live, record_path(folder, name->data));

    g_autofree char *prefix = g_strconcat(folder->owner, "-", NULL);
    g_autoptr(DIR) listing = file_list(folder->root, RECORDS);
    for (const struct dirent *item; listing && (item = readdir(listing));) {
        g_autofree char *path = g_strconcat(RECORDS "/", item->d_name, NULL);
        if (g_str_has_prefix(item->d_name, prefix) &&
            strlen(item->d_name) == strlen(prefix) + DIGEST_LENGTH &&
            !g_hash_table_contains(live, path) && !sweep_record(folder, path, names != NULL, error))
            return false;
    }
    return true;
}

static void add_to_set(GHashTable *sets, char *name, const char *path)
{
    GPtrArray *paths = g_hash_table_lookup(sets, name);
    if (paths)
        g_free(name);
    else
        g_hash_table_insert(sets, name, paths = g_ptr_array_new_with_free_func(g_free));
    g_ptr_array_add(paths, g_strdup(path));
}

/* The files that have an output's name: for each name of a set, a GPtrArray of paths. */
static GHashTable *find_sets(const Folder *folder, SetNamer *set_of)
{
    GHashTable *sets =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GPtrArray) places = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(places, g_strdup(""));
    for (unsigned i = 0, depth = 0, level_end = 1; i < places->len; i++) {
        if (i == level_end) {
            depth++;
            level_end = places->len;
        }
        g_autoptr(DIR) listing = file_list(folder->root, i ? places->pdata[i] : ".");
        for (const struct dirent *item; listing && (item = readdir(listing));) {
            g_autofree char *path = g_build_filename(places->pdata[i], item->d_name, NULL);
            char *name = set_of(path);
            if (name)
                add_to_set(sets, name, path);
            else if (depth < DEEPEST && *item->d_name != '.' &&
                     (item->d_type == DT_DIR || item->d_type == DT_UNKNOWN))
                g_ptr_array_add(places, g_steal_pointer(&path));
        }
    }
    return sets;
}

/* Whether the set @name has no record, although all its @paths look as we would leave them. */
static bool lost_its_record(Folder *folder, const char *name, const GPtrArray *paths)
{
    g_autofree char *record = record_path(folder, name);
    struct stat status;
    bool lost = !folder_stat(folder, record, &status);
    for (unsigned i = 0; lost && i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autoptr(GBytes) bytes = folder_read(folder, path);
        lost = bytes && origin_of(bytes) >= ORIGIN_GRAPHVIZ && has_output_ending(bytes) &&
               !is_signed_by_doxygen(folder, path) && !folder_holds_input(folder, path);
    }
    return lost;
}

static bool shows_lost_records(Folder *folder, GHashTable *sets, GHashTable *names)
{
    bool lost = folder->met_damaged_record;
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, sets);
    for (void *name, *paths; !lost && g_hash_table_iter_next(&iterator, &name, &paths);)
        lost = g_hash_table_contains(names, name) && lost_its_record(folder, name, paths);
    return lost;
}

bool folder_sweep_unrecorded(Folder *folder, GHashTable *names, const OutputNames *outputs,
                             char **error)
{
    if (!may_sweep(folder))
        return true;
    g_autoptr(GHashTable) sets = find_sets(folder, outputs->set_of);
    g_autoptr(GPtrArray) doomed = g_ptr_array_new();
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, sets);
    for (void *name, *paths; g_hash_table_iter_next(&iterator, &name, &paths);)
        if (!g_hash_table_contains(names, name) && lost_its_record(folder, name, paths))
            g_ptr_array_extend(doomed, paths, NULL, NULL);
    if (!doomed->len || !(outputs->only_ours || shows_lost_records(folder, sets, names)))
        return true;
    for (unsigned i = 0; i < doomed->len; i++)
        if (!folder_remove(folder, doomed->pdata[i], error))
            return false;
    return true;
}
