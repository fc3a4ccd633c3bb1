/**
 * @file
 * @brief Paths through points.
 */
#ifndef PATH_H
#define PATH_H

#include <stddef.h>

#include "point.h"

/** Straight lines from each point to the next. */
struct path {
    const struct point *points;
    size_t count;
};

/** The distance along @p path. */
double path_length(const struct path *path);

#endif
