/* Guesses at what Graphviz will make of a view, in whole numbers so that all machines agree. */
#ifndef INCLMAP_MEASURE_H
#define INCLMAP_MEASURE_H

#include "view/view.h"

typedef struct {
    unsigned width, height;
} Extent;

/* The size in pixels of an overview's picture. */
Extent view_extent(const View *view, bool sideways);

/* The work of laying out and drawing any view. */
size_t view_cost(const View *view);

#endif
