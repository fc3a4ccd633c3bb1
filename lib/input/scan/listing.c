#include "listing.h"

#include <dirent.h>
#include <errno.h>
#include <stdbool.h>
#include <string.h>

typedef struct {
    char *bytes; /* each name, with its Listed in the byte before it */
    GPtrArray
        *names; /* NULL if the folder cannot be read, which does not mean that its files cannot */
    int error;
    GHashTable *set; /* of the names; NULL until one is looked for */
} Listing;

/* Some file systems ignore case, so the set does too, and leaves such a match to the system. */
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

static void listing_free(void *data)
{
    Listing *listing = data;
    g_clear_pointer(&listing->set, g_hash_table_unref);
    g_clear_pointer(&listing->names, g_ptr_array_unref);
    g_free(listing->bytes);
    g_free(listing);
}

GHashTable *listings_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, listing_free);
}

/* Append the names in @folder to @bytes. Returns an errno, or 0. */
static int read_names(const char *folder, GString *bytes)
{
    /* This fails also for a folder that shows its names but keeps its files to itself. */
    g_autofree char *inside = g_strconcat(folder, "/.", NULL);
    DIR *stream = opendir(inside);
    if (!stream)
        return errno;
    for (const struct dirent *entry; errno = 0, entry = readdir(stream);) {
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)
            continue;
        Listed listed = entry->d_type == DT_REG   ? LISTED_FILE
                        : entry->d_type == DT_DIR ? LISTED_FOLDER
                                                  : LISTED_MAYBE;
        g_string_append_c(bytes, (char)listed);
        g_string_append_len(bytes, entry->d_name, (gssize)strlen(entry->d_name) + 1);
    }
    int error = errno;
    closedir(stream);
    return error;
}

static Listing *listing_of(GHashTable *listings, const char *folder)
{
    Listing *listing = g_hash_table_lookup(listings, folder);
    if (listing)
        return listing;
    g_hash_table_insert(listings, g_strdup(folder), listing = g_new0(Listing, 1));
    g_autoptr(GString) bytes = g_string_new(NULL);
    if ((listing->error = read_names(folder, bytes)))
        return listing;
    listing->bytes = g_memdup2(bytes->str, bytes->len);
    listing->names = g_ptr_array_new();
    for (size_t at = 0; at < bytes->len; at += strlen(bytes->str + at) + 1)
        g_ptr_array_add(listing->names, listing->bytes + at + 1);
    return listing;
}

Listed listing_find(GHashTable *listings, const char *folder, const char *path)
{
    Listing *listing = listing_of(listings, folder);
    if (!listing->names)
        return LISTED_MAYBE;
    if (!listing->set) {
        listing->set = g_hash_table_new(hash_name, same_name);
        for (unsigned i = 0; i < listing->names->len; i++)
            g_hash_table_add(listing->set, listing->names->pdata[i]);
    }
    const char *name = g_hash_table_lookup(listing->set, path);
    if (name)
        return strcmp(name, path) == 0 ? listed_as(name) : LISTED_MAYBE;
    /* `.` and `..` are left out, and a system may take other forms of a letter for the same. */
    return *path != '.' && g_str_is_ascii(path) ? LISTED_NOT : LISTED_MAYBE;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

const GPtrArray *listing_names(GHashTable *listings, const char *folder)
{
    const Listing *listing = listing_of(listings, folder);
    if (listing->names)
        g_ptr_array_sort(listing->names, compare_names);
    errno = listing->error;
    return listing->names;
}
