/* Moving one index into another. */
#ifndef INCLMAP_INDEX_MERGE_H
#define INCLMAP_INDEX_MERGE_H

#include "index.h"

/*
 * Add @from to @index, after which @from is good only for freeing. The Files in the set @excluded
 * lose their units and includes; those that another file includes stay as leaves with no page.
 */
bool index_merge(inclmap_index *index, inclmap_index *from, GHashTable *excluded, char **error);

#endif
