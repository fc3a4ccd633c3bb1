#include "paths.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "listing.h"
#include "source.h"

bool path_is_within(const char *path, const char *folder)
{
    size_t length = folder[1] ? strlen(folder) : 0;
    return strncmp(path, folder, length) == 0 && (!path[length] || path[length] == '/');
}

size_t shared_length(const char *a, const char *b)
{
    size_t shared = 0;
    for (size_t i = 0;; i++) {
        if ((!a[i] || a[i] == '/') && (!b[i] || b[i] == '/'))
            shared = i;
        if (!a[i] || a[i] != b[i])
            return shared;
    }
}

const char *find_folder(Scan *scan, const char *path)
{
    void *folder = NULL;
    if (g_hash_table_lookup_extended(scan->folders, path, NULL, &folder))
        return folder;
    g_autofree char *real = g_file_test(path, G_FILE_TEST_IS_DIR) ? realpath(path, NULL) : NULL;
    if (real)
        folder = g_string_chunk_insert_const(scan->strings, real);
    g_hash_table_insert(scan->folders, g_string_chunk_insert(scan->strings, path), folder);
    return folder;
}

const char *folder_at(Scan *scan, const char *real)
{
    char *folder = g_string_chunk_insert_const(scan->strings, real);
    g_hash_table_insert(scan->folders, folder, folder);
    return folder;
}

Source *source_at(Scan *scan, const char *real)
{
    Source *source = g_hash_table_lookup(scan->sources, real);
    if (source)
        return source;
    source = g_new0(Source, 1);
    source->path = g_string_chunk_insert(scan->strings, real);
    source->id = g_hash_table_size(scan->sources);
    g_hash_table_insert(scan->sources, (char *)source->path, source);
    return source;
}

/* @path is in a real folder. */
static Source *look_up(Scan *scan, const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return NULL;
    if (S_ISREG(status.st_mode))
        return source_at(scan, path);
    g_autofree char *real = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? realpath(path, NULL) : NULL;
    return real ? source_at(scan, real) : NULL;
}

/* @name has no slash. */
static Source *find_entry(Scan *scan, const char *folder, const char *name)
{
    Listed listed = listing_find(scan->listings, folder, name);
    if (listed == LISTED_NOT || listed == LISTED_FOLDER)
        return NULL;
    g_autofree char *path = g_strconcat(folder[1] ? folder : "", "/", name, NULL);
    if (listed == LISTED_FILE)
        return source_at(scan, path);
    void *source;
    if (!g_hash_table_lookup_extended(scan->places, path, NULL, &source)) {
        source = look_up(scan, path);
        g_hash_table_insert(scan->places, g_string_chunk_insert(scan->strings, path), source);
    }
    return source;
}

Place find_place(Scan *scan, const char *folder, const char *name)
{
    const char *slash = strrchr(name, '/');
    if (slash) {
        if (*name != '/' && listing_find(scan->listings, folder, name) == LISTED_NOT)
            return (Place){0};
        g_autofree char *head = g_strndup(name, (size_t)(slash - name) + 1);
        g_autofree char *whole = *name == '/' ? NULL : g_strconcat(folder, "/", head, NULL);
        if (!(folder = find_folder(scan, whole ? whole : head)))
            return (Place){0};
        name = slash + 1;
    }
    return (Place){find_entry(scan, folder, name), folder};
}
