/* Rectangles of pixels, and the geometry that finds them. */
#ifndef INCLMAP_EXTENT_H
#define INCLMAP_EXTENT_H

#include "plugin.h"

/* Without the right column and the bottom row. */
typedef struct {
    int left, top, right, bottom;
} Extent;

/* Larger than any picture, yet small enough to subtract its sides. */
#define EVERYWHERE ((Extent){-(1 << 24), -(1 << 24), 1 << 24, 1 << 24})

static inline Extent extent_intersect(Extent a, Extent b)
{
    return (Extent){MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right),
                    MIN(a.bottom, b.bottom)};
}

static inline bool extent_is_empty(Extent extent)
{
    return extent.left >= extent.right || extent.top >= extent.bottom;
}

static inline size_t extent_area(Extent extent)
{
    return (size_t)(extent.right - extent.left) * (size_t)(extent.bottom - extent.top);
}

static inline int clamp_to_pixel(double position, int low, int high)
{
    return position > low ? (int)MIN(position, high) : low;
}

/* The pixels of @within that @box touches. */
static inline Extent extent_around(boxf box, Extent within)
{
    return (Extent){clamp_to_pixel(floor(box.LL.x), within.left, within.right),
                    clamp_to_pixel(floor(box.LL.y), within.top, within.bottom),
                    clamp_to_pixel(ceil(box.UR.x), within.left, within.right),
                    clamp_to_pixel(ceil(box.UR.y), within.top, within.bottom)};
}

/* The least box that holds @count points, with the lesser coordinates in LL. */
static inline boxf box_around(const pointf *points, unsigned count)
{
    boxf box = {points[0], points[0]};
    for (unsigned i = 1; i < count; i++)
        box = (boxf){{MIN(box.LL.x, points[i].x), MIN(box.LL.y, points[i].y)},
                     {MAX(box.UR.x, points[i].x), MAX(box.UR.y, points[i].y)}};
    return box;
}

static inline boxf box_grown(boxf box, double x, double y)
{
    return (boxf){{box.LL.x - x, box.LL.y - y}, {box.UR.x + x, box.UR.y + y}};
}

static inline pointf halfway(pointf a, pointf b)
{
    return (pointf){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

/* Enough to bring a curve across the largest picture down to a pixel. */
enum { MAX_HALVINGS = 16 };

/* Cut a cubic Bezier curve in two; the halves share @halves[3]. */
static inline void halve_curve(const pointf whole[4], pointf halves[7])
{
    pointf between = halfway(whole[1], whole[2]);
    halves[0] = whole[0];
    halves[6] = whole[3];
    halves[1] = halfway(whole[0], whole[1]);
    halves[5] = halfway(whole[2], whole[3]);
    halves[2] = halfway(halves[1], between);
    halves[4] = halfway(between, halves[5]);
    halves[3] = halfway(halves[2], halves[4]);
}

#endif
