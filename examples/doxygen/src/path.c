/**
 * @file
 * @brief Measuring paths.
 */
#include "path.h"

#include <math.h>

double path_length(const struct path *path)
{
    double length = 0;
    for (size_t i = 1; i < path->count; i++)
        length += hypot(path->points[i].x - path->points[i - 1].x,
                        path->points[i].y - path->points[i - 1].y);
    return length;
}
