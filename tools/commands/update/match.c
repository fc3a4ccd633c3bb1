#include "match.h"

#include <string.h>

const char *entry_known_path(const SiteEntry *entry)
{
    return entry->name && g_str_has_suffix(entry->name, entry->path) ? entry->name : entry->path;
}

static unsigned count_folders(const char *path)
{
    unsigned count = 0;
    for (; (path = strchr(path, '/')); path++)
        count++;
    return count;
}

/* @path without its first @count folders, or NULL if it has fewer. */
static const char *drop_folders(const char *path, unsigned count)
{
    for (; path && count; count--)
        path = strchr(path, '/') ? strchr(path, '/') + 1 : NULL;
    return path;
}

typedef struct {
    GPtrArray *entries; /* those still without a file */
    GHashTable *files;  /* the set of those still without an entry */
    GHashTable *pairs;
} Unmatched;

/* Pair the paths that are equal, and alone in that, once folders are dropped from their start. */
static void match_round(Unmatched *left, unsigned from_files, unsigned from_entries)
{
    g_autoptr(GHashTable) by_tail = g_hash_table_new(g_str_hash, g_str_equal);
    GHashTableIter files;
    g_hash_table_iter_init(&files, left->files);
    for (void *file; g_hash_table_iter_next(&files, &file, NULL);) {
        char *tail = (char *)drop_folders(file, from_files);
        if (tail)
            g_hash_table_insert(by_tail, tail, g_hash_table_contains(by_tail, tail) ? NULL : file);
    }
    unsigned kept = 0;
    for (unsigned i = 0; i < left->entries->len; i++) {
        SiteEntry *entry = left->entries->pdata[i];
        const char *tail = drop_folders(entry_known_path(entry), from_entries);
        const char *file = tail ? g_hash_table_lookup(by_tail, tail) : NULL;
        if (file && g_hash_table_remove(left->files, file))
            g_hash_table_insert(left->pairs, entry, (char *)file);
        else
            left->entries->pdata[kept++] = entry;
    }
    g_ptr_array_set_size(left->entries, (int)kept);
}

/* The fewer folders must go to make two paths equal, the sooner they are paired. */
GHashTable *match_entries(GPtrArray *entries, const GPtrArray *files)
{
    g_autoptr(GPtrArray) entries_left = g_ptr_array_new();
    g_autoptr(GHashTable) files_left = g_hash_table_new(NULL, NULL);
    g_ptr_array_extend(entries_left, entries, NULL, NULL);
    unsigned deepest = 0;
    for (unsigned i = 0; i < files->len; i++) {
        g_hash_table_add(files_left, files->pdata[i]);
        deepest = MAX(deepest, count_folders(files->pdata[i]));
    }
    for (unsigned i = 0; i < entries->len; i++)
        deepest = MAX(deepest, count_folders(entry_known_path(entries->pdata[i])));
    Unmatched left = {entries_left, files_left, g_hash_table_new(NULL, NULL)};
    for (unsigned count = 0; count <= deepest && entries_left->len; count++) {
        match_round(&left, count, 0);
        if (count)
            match_round(&left, 0, count);
    }
    return left.pairs;
}
