/* Which input file a page is about. Site and input may start their paths at different folders. */
#ifndef INCLMAP_UPDATE_MATCH_H
#define INCLMAP_UPDATE_MATCH_H

#include "file-list.h"

/* As much of the end of its file's path as the site shows. */
const char *entry_known_path(const SiteEntry *entry);

/* From each of @entries that is one of @files (paths, each a const char *) to that path. */
GHashTable *match_entries(GPtrArray *entries, const GPtrArray *files);

#endif
