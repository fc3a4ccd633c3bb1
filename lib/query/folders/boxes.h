/* How the parts of one folder depend on each other, and on what lies outside it. */
#ifndef INCLMAP_FOLDER_BOXES_H
#define INCLMAP_FOLDER_BOXES_H

#include "query/digraph.h"
#include "tree.h"

/*
 * A subfolder with all below it, or the files directly in the folder. Outside, the same for each
 * folder above it: a neighbour is as large as it can be without holding the folder itself.
 */
typedef struct {
    const TreeFolder *folder;
    bool own_files; /* it stands only for the files directly in its folder */
    bool outside;
    bool in_cycle;
} Box;

typedef struct {
    unsigned from, to; /* positions in FolderBoxes.boxes */
    GPtrArray *lines;  /* IncludeLine, by file and line; their number is its weight */
    bool in_cycle;     /* only arrows between boxes inside are */
    bool breaks;       /* it is in the lightest set of arrows without which there is no cycle */
} Arrow;

typedef struct {
    GArray *boxes;  /* Box: those inside and then those outside, each in byte order */
    GArray *arrows; /* Arrow, by from and to; none joins two boxes outside */
} FolderBoxes;

/* Every cycle between folders shows among the boxes inside some folder of the tree. */
FolderBoxes *folder_boxes_new(inclmap_index *index, const TreeFolder *folder);
void folder_boxes_free(FolderBoxes *boxes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FolderBoxes, folder_boxes_free)

static inline Box *box_at(const FolderBoxes *boxes, unsigned position)
{
    return &g_array_index(boxes->boxes, Box, position);
}

static inline Arrow *arrow_at(const FolderBoxes *boxes, unsigned position)
{
    return &g_array_index(boxes->arrows, Arrow, position);
}

/* For sorting IncludeLines by file and line. */
int compare_lines(const void *a, const void *b);

#endif
