/* Whether a file is older than a site, as far as the times of both can tell. */
#ifndef INCLMAP_UPDATE_AGES_H
#define INCLMAP_UPDATE_AGES_H

#include "survey.h"

typedef enum {
    AGE_UNKNOWN,
    AGE_OLDER, /* it has not changed since Doxygen ran */
    AGE_NEWER  /* it has been written since, perhaps with the same text */
} Age;

typedef struct {
    gint64 built;   /* when the site began to be written, in nanoseconds */
    bool genuine;   /* by Doxygen, and not by something that copied it */
    bool took_time; /* so that a file of the same clock tick came before it, not after */
} SiteTime;

SiteTime site_time(const Survey *survey);

/* Whether the picture and map of a graph are as they were when it was signed and put in its page.
 */
bool is_untouched(const Survey *survey, const SiteEntry *entry, inclmap_direction way);

/* The age of the file or folder @path. */
Age age_of(const char *path, SiteTime site);

#endif
