/* Antialiased painting on a band of palette indexes. Positions are in pixels of the picture. */
#ifndef INCLMAP_CANVAS_H
#define INCLMAP_CANVAS_H

#include "palette.h"
#include "scene.h"

typedef struct {
    uint8_t *rows; /* each is a PNG filter byte, then the pixels */
    size_t stride;
    int top;     /* the picture's row that comes first */
    Extent clip; /* what may be painted */
} Canvas;

static inline uint8_t *canvas_pixel(const Canvas *canvas, int x, int y)
{
    return canvas->rows + (size_t)(y - canvas->top) * canvas->stride + 1 + x;
}

/* Paint @extent with the coverages in @mask, one row after another. */
void canvas_paint_mask(const Canvas *canvas, Ink *ink, Extent extent, const uint8_t *mask);

/* Paint @box without @hole. In both, LL holds the lesser coordinates; @hole may be inside out. */
void canvas_paint_box(const Canvas *canvas, Ink *ink, boxf box, boxf hole);

enum { MAX_CORNERS = 8 };

/*
 * Fill a polygon and stroke it with mitred corners; either ink may be NULL. Unless it is small,
 * convex and has room for the pen, paints nothing and returns false.
 */
bool canvas_paint_polygon(const Canvas *canvas, Ink *fill, Ink *pen, double pen_width,
                          const pointf *corners, unsigned count);

/* canvas_paint_curve() leaves out joins and caps, which shows on a wider pen. */
#define MAX_CURVE_WIDTH 2.7

/* Stroke one cubic Bezier curve. */
void canvas_paint_curve(const Canvas *canvas, Ink *ink, double width, const pointf controls[4]);

#endif
