/* The full view, which is Doxygen's: admitted breadth-first, numbered and labelled depth-first. */
#ifndef INCLMAP_FULL_H
#define INCLMAP_FULL_H

#include "view.h"

/* @root belongs to a sealed index. */
View *full_view_new(const File *root, inclmap_direction direction, const inclmap_options *options);

#endif
