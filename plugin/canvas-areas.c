/* Masks, boxes and small polygons, with the exact share of each pixel that they cover. */
#include <string.h>

#include "canvas.h"

enum { MAX_POLYGON_SIDE = 48 };

void canvas_paint_mask(const Canvas *canvas, Ink *ink, Extent extent, const uint8_t *mask)
{
    Extent seen = extent_intersect(extent, canvas->clip);
    if (extent_is_empty(seen))
        return;
    size_t stride = (size_t)(extent.right - extent.left), width = (size_t)(seen.right - seen.left);
    mask += (size_t)(seen.top - extent.top) * stride + (size_t)(seen.left - extent.left);
    for (int y = seen.top; y < seen.bottom; y++) {
        uint8_t *row = canvas_pixel(canvas, seen.left, y);
        const uint8_t *covers = mask + (size_t)(y - seen.top) * stride;
        for (size_t x = 0; x < width; x++)
            ink_blend(ink, row + x, covers[x]);
    }
}

static void paint_run(Ink *ink, uint8_t *pixels, size_t count, unsigned cover)
{
    if (cover == FULL_COVER && ink->color.alpha == UINT8_MAX)
        memset(pixels, ink->blends[CLEAR_INDEX][FULL_COVER], count);
    else if (cover)
        for (size_t i = 0; i < count; i++)
            ink_blend(ink, pixels + i, cover);
}

/* How much of the pixel at @position lies between @low and @high. */
static float overlap(int position, double low, double high)
{
    double share = MIN(high, position + 1) - MAX(low, position);
    return (float)MAX(share, 0);
}

/* Columns that a box and its hole cover alike. */
typedef struct {
    int left, right;
    float box, hole;
} Columns;

enum { MAX_COLUMN_GROUPS = 9 }; /* four sides, and what lies around them */

static unsigned group_columns(Columns *groups, int left, int right, boxf box, boxf hole)
{
    const double sides[] = {box.LL.x, hole.LL.x, hole.UR.x, box.UR.x};
    unsigned count = 0;
    while (left < right) {
        int end = right;
        for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
            if (sides[i] >= left && sides[i] < end)
                end = MAX((int)sides[i], left + 1);
        groups[count++] = (Columns){left, end, overlap(left, box.LL.x, box.UR.x),
                                    overlap(left, hole.LL.x, hole.UR.x)};
        left = end;
    }
    return count;
}

void canvas_paint_box(const Canvas *canvas, Ink *ink, boxf box, boxf hole)
{
    Extent seen = extent_around(box, canvas->clip);
    Columns groups[MAX_COLUMN_GROUPS];
    unsigned count = group_columns(groups, seen.left, seen.right, box, hole);
    for (int y = seen.top; y < seen.bottom; y++) {
        float in_box = overlap(y, box.LL.y, box.UR.y), in_hole = overlap(y, hole.LL.y, hole.UR.y);
        for (const Columns *group = groups; group < groups + count; group++) {
            uint8_t *pixels = canvas_pixel(canvas, group->left, y);
            unsigned cover = to_cover(in_box * group->box - in_hole * group->hole);
            if (group->right - group->left == 1)
                ink_blend(ink, pixels, cover);
            else
                paint_run(ink, pixels, (size_t)(group->right - group->left), cover);
        }
    }
}

/* For each pixel of @extent, how much more of it is inside than of its left neighbour. */
typedef struct {
    Extent extent;
    int width;
    float steps[MAX_POLYGON_SIDE * MAX_POLYGON_SIDE + 1];
} Coverage;

/* Add a piece of outline that falls by @height within one row, between @x0 and @x1. */
static void add_within_row(float *row, double x0, double x1, double height)
{
    double low = MIN(x0, x1), high = MAX(x0, x1);
    for (int x = (int)low; x <= (int)high; x++) {
        double from = MAX(low, x), to = MIN(high, x + 1);
        double part = (int)low == (int)high ? height : height * (to - from) / (high - low);
        double left_share = (from + to) / 2 - x;
        row[x] += (float)(part * (1 - left_share));
        row[x + 1] += (float)(part * left_share);
    }
}

static void add_outline(Coverage *coverage, const pointf *corners, unsigned count, double sign)
{
    for (unsigned i = 0; i < count; i++) {
        pointf a = corners[i], b = corners[(i + 1) % count];
        if (a.y == b.y)
            continue;
        double slope = (b.x - a.x) / (b.y - a.y), x = a.x - coverage->extent.left;
        double start = a.y - coverage->extent.top, end = b.y - coverage->extent.top;
        double low = MIN(start, end), high = MAX(start, end);
        for (int y = (int)low; y < high; y++) {
            double from = MAX(low, y), to = MIN(high, y + 1);
            add_within_row(coverage->steps + y * coverage->width, x + (from - start) * slope,
                           x + (to - start) * slope, (to - from) * (a.y < b.y ? sign : -sign));
        }
    }
}

/* Paint what is inside @outer and, unless that is NULL, outside @inner. */
static void paint_between(const Canvas *canvas, Ink *ink, Extent extent, const pointf *outer,
                          const pointf *inner, unsigned count)
{
    Coverage coverage;
    coverage.extent = extent;
    coverage.width = extent.right - extent.left;
    size_t area = (size_t)coverage.width * (size_t)(extent.bottom - extent.top);
    memset(coverage.steps, 0, (area + 1) * sizeof(float));
    add_outline(&coverage, outer, count, 1);
    if (inner)
        add_outline(&coverage, inner, count, -1);
    uint8_t mask[MAX_POLYGON_SIDE * MAX_POLYGON_SIDE];
    float inside = 0;
    for (size_t i = 0; i < area; i++) {
        inside += coverage.steps[i];
        mask[i] = to_cover(fabsf(inside));
    }
    canvas_paint_mask(canvas, ink, extent, mask);
}

static pointf direction(pointf from, pointf to)
{
    pointf step = {to.x - from.x, to.y - from.y};
    double length = sqrt(step.x * step.x + step.y * step.y);
    return length > 0 ? (pointf){step.x / length, step.y / length} : step;
}

static double cross(pointf a, pointf b)
{
    return a.x * b.y - a.y * b.x;
}

static double dot_product(pointf a, pointf b)
{
    return a.x * b.x + a.y * b.y;
}

/* The two outlines of a stroke that reaches @reach to each side. False if they are not simple. */
static bool mitre(const pointf *corners, unsigned count, double reach, pointf *outer, pointf *inner)
{
    const double sharpest = -0.97; /* cairo bevels a corner whose cosine is below -0.98 */
    pointf sides[MAX_CORNERS];
    for (unsigned i = 0; i < count; i++)
        sides[i] = direction(corners[i], corners[(i + 1) % count]);
    double turn = cross(sides[count - 1], sides[0]) > 0 ? 1 : -1;
    for (unsigned i = 0; i < count; i++) {
        pointf in = sides[(i + count - 1) % count], out = sides[i];
        if (cross(in, out) * turn <= 0 || dot_product(in, out) < sharpest)
            return false;
        double scale = turn * reach / (1 + dot_product(in, out));
        pointf offset = {(in.y + out.y) * scale, -(in.x + out.x) * scale};
        outer[i] = (pointf){corners[i].x + offset.x, corners[i].y + offset.y};
        inner[i] = (pointf){corners[i].x - offset.x, corners[i].y - offset.y};
    }
    for (unsigned i = 0; i < count; i++)
        if (dot_product(direction(inner[i], inner[(i + 1) % count]), sides[i]) <= 0)
            return false;
    return true;
}

bool canvas_paint_polygon(const Canvas *canvas, Ink *fill, Ink *pen, double pen_width,
                          const pointf *corners, unsigned count)
{
    pointf outer[MAX_CORNERS], inner[MAX_CORNERS];
    if (count < 3 || count > MAX_CORNERS || !mitre(corners, count, pen_width / 2, outer, inner))
        return false;
    Extent extent = extent_around(box_around(outer, count), EVERYWHERE);
    extent.right++; /* a side on the last column's edge steps into the next */
    if (MAX(extent.right - extent.left, extent.bottom - extent.top) > MAX_POLYGON_SIDE)
        return false;
    /* A pen of a pixel or more hides the edge of a fill in its own colour. */
    bool solid = fill && fill == pen && pen->color.alpha == UINT8_MAX && pen_width >= 1;
    if (fill && !solid)
        paint_between(canvas, fill, extent, corners, NULL, count);
    if (pen)
        paint_between(canvas, pen, extent, outer, solid ? NULL : inner, count);
    return true;
}
