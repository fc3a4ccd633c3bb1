#include "listing.h"

#include <dirent.h>
#include <errno.h>
#include <stdbool.h>
#include <string.h>

/*
 * A listing is a set of names, each of which has its Listed in the byte before it. Some file
 * systems ignore case, so the set does too, and leaves such a match to the system.
 */

static guint hash_name(const void *key)
{
    guint hash = 0;
    for (const guchar *at = key; *at && *at != '/'; at++)
        hash = hash * 33 + (*at | 0x20U);
    return hash;
}

static gboolean same_name(const void *a, const void *b)
{
    size_t length = strcspn(a, "/");
    return length == strcspn(b, "/") && g_ascii_strncasecmp(a, b, length) == 0;
}

static void name_free(void *name)
{
    g_free((char *)name - 1);
}

static void listing_free(void *listing)
{
    if (listing)
        g_hash_table_unref(listing);
}

GHashTable *listings_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, listing_free);
}

/* NULL if it cannot be read, which does not mean that its files cannot. */
static GHashTable *read_listing(const char *folder)
{
    DIR *stream = opendir(folder);
    if (!stream)
        return NULL;
    GHashTable *listing = g_hash_table_new_full(hash_name, same_name, name_free, NULL);
    for (const struct dirent *entry; errno = 0, entry = readdir(stream);) {
        char *marked = g_strconcat("?", entry->d_name, NULL);
        *marked = entry->d_type == DT_REG ? LISTED_FILE : LISTED_MAYBE;
        g_hash_table_add(listing, marked + 1);
    }
    if (errno)
        g_clear_pointer(&listing, g_hash_table_unref);
    closedir(stream);
    return listing;
}

Listed listing_find(GHashTable *listings, const char *folder, const char *path)
{
    void *listing;
    if (!g_hash_table_lookup_extended(listings, folder, NULL, &listing))
        g_hash_table_insert(listings, g_strdup(folder), listing = read_listing(folder));
    const char *name = listing ? g_hash_table_lookup(listing, path) : NULL;
    if (name)
        return strcmp(name, path) == 0 ? (Listed)name[-1] : LISTED_MAYBE;
    /* A system may take other forms of a letter for the same, and need not list `.` and `..`. */
    return listing && *path != '.' && g_str_is_ascii(path) ? LISTED_NOT : LISTED_MAYBE;
}
