/* Guesses at what Graphviz will make of a view, in whole numbers so that all machines agree. */
#ifndef INCLMAP_MEASURE_H
#define INCLMAP_MEASURE_H

#include "view/view.h"

typedef struct {
    unsigned width, height;
} Extent;

/* The readable look's distances, in pixels. An edge takes room on each rank that it passes. */
enum { NODE_GAP = 12, RANK_GAP = 36, PASSING_EDGE = 2 * NODE_GAP + 3 };

/* A picture is turned sideways only if it is wider than this. */
enum { NARROW = 800 };

/* The size in pixels of a box with @label. */
Extent label_extent(const char *label);

/* The size in pixels of a picture in the readable look, if dot chooses the ranks. */
Extent view_extent(const View *view, bool sideways);

/* Pages scroll down more readily than across, so width counts for more. */
static inline unsigned extent_bulk(Extent extent)
{
    return MAX(extent.width, extent.height * 3 / 4);
}

/* The work of laying out and drawing any view. */
size_t view_cost(const View *view);

#endif
