#include "spelling.h"

#include <string.h>

#include "builds.h"

bool has_drive(const char *path)
{
    return g_ascii_isalpha(path[0]) && path[1] == ':' && (path[2] == '/' || path[2] == '\\');
}

char *unix_spelling(const char *path)
{
    char *spelled = has_drive(path) ? g_strdup_printf("/%c%s", g_ascii_toupper(*path), path + 1)
                                    : g_strdup(path);
    return g_strdelimit(spelled, "\\", '/');
}

/* The same for all cases of @name. The slash keeps it apart from any real name. */
static char *caseless_key(const char *name)
{
    g_autofree char *folded =
        g_utf8_validate(name, -1, NULL) ? g_utf8_casefold(name, -1) : g_ascii_strdown(name, -1);
    return g_strconcat("/", folded, NULL);
}

/* The names in @folder, each under itself and, if it is the least such, under its caseless key. */
static GHashTable *listing_of(Builds *builds, const char *folder)
{
    GHashTable *names = g_hash_table_lookup(builds->listings, folder);
    if (names)
        return names;
    names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_insert(builds->listings, g_strdup(folder), names);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *entry; entries && (entry = g_dir_read_name(entries));) {
        char *name = g_strdup(entry);
        g_hash_table_insert(names, name, name);
        g_autofree char *key = caseless_key(name);
        const char *rival = g_hash_table_lookup(names, key);
        if (!rival || strcmp(name, rival) < 0)
            g_hash_table_insert(names, g_steal_pointer(&key), name);
    }
    return names;
}

static const char *entry_on_disk(Builds *builds, const char *folder, const char *name)
{
    if (!*name || g_str_equal(name, ".") || g_str_equal(name, ".."))
        return name;
    g_autoptr(GMutexLocker) lock G_GNUC_UNUSED = g_mutex_locker_new(&builds->listings_lock);
    GHashTable *names = listing_of(builds, folder);
    g_autofree char *key = caseless_key(name);
    const char *exact = g_hash_table_lookup(names, name);
    return exact ? exact : g_hash_table_lookup(names, key);
}

char *name_on_disk(Scan *scan, const char *folder, const char *name)
{
    g_autoptr(GString) path = g_string_new(*name == '/' ? "" : folder);
    size_t start = path->len + 1;
    g_auto(GStrv) parts = g_strsplit(name, "/", -1);
    for (char **part = parts; *part; part++) {
        const char *entry = entry_on_disk(scan->builds, g_string_append_c(path, '/')->str, *part);
        if (!entry)
            return NULL;
        g_string_append(path, entry);
    }
    return *name ? g_strdup(path->str + start) : NULL;
}
