/* Which arrows a folder graph draws. */
#ifndef INCLMAP_FOLDER_ARROWS_H
#define INCLMAP_FOLDER_ARROWS_H

#include "query/folders/boxes.h"
#include "view.h"

/* Add edges to @view, whose node @node_of[i] stands for box i. A caption counts those left out. */
void add_folder_arrows(View *view, const FolderBoxes *boxes, const unsigned *node_of);

/* Such as `1 file` or `2 files`. The caller frees it. */
static inline char *count_of(unsigned count, const char *noun)
{
    return g_strdup_printf("%u %s%s", count, noun, count == 1 ? "" : "s");
}

#endif
