/* The names in folders, read once each: a search tries many folders that lack what it wants. */
#ifndef INCLMAP_SCAN_LISTING_H
#define INCLMAP_SCAN_LISTING_H

#include <glib.h>

typedef enum {
    LISTED_NOT,
    LISTED_FILE,   /* a regular file, and no link */
    LISTED_FOLDER, /* likewise */
    LISTED_MAYBE   /* only the system can tell */
} Listed;

/* A table of listings, for listing_find(). */
GHashTable *listings_new(void);

/* What @folder has by the name that @path starts with, up to its first slash. */
Listed listing_find(GHashTable *listings, const char *folder, const char *path);

/* The names in @folder, in byte order and without `.` and `..`; else NULL, with errno set. */
const GPtrArray *listing_names(GHashTable *listings, const char *folder);

/* What one of those names is. */
static inline Listed listed_as(const char *name)
{
    return (Listed)name[-1];
}

#endif
