/* What Graphviz asked to have drawn, kept so that it can be drawn one band of rows at a time. */
#ifndef INCLMAP_SCENE_H
#define INCLMAP_SCENE_H

#include <cairo.h>

#include "extent.h"

typedef enum { SHAPE_POLYGON, SHAPE_ELLIPSE, SHAPE_CURVE, SHAPE_POLYLINE, SHAPE_TEXT } ShapeKind;

/* The arguments of one drawing callback, with the pen of that moment. */
typedef struct {
    ShapeKind kind;
    int filled; /* 0, 1 for a plain fill, or more for a gradient */
    unsigned first_point, point_count;
    gvcolor_t pencolor, fillcolor, stopcolor;
    int gradient_angle;
    double gradient_frac;
    pen_type pen;
    double penwidth;
    textspan_t span;
    textfont_t font;
    Extent extent; /* generous */
} Shape;

typedef struct {
    GVJ_t *job;
    int width, height;
    cairo_matrix_t to_pixels; /* from graph units with y negated, as the stock renderer has it */
    boxf page;                /* in pixels: the picture less its margin */
    GArray *shapes;           /* Shape */
    GArray *points;           /* pointf */
} Scene;

/* An empty scene for the current page of @job, which is shrunk if cairo could not hold it. */
Scene *scene_new(GVJ_t *job);
void scene_free(Scene *scene);

/* Add @shape with its point_count @points, and fill in first_point and extent. */
void scene_add(Scene *scene, Shape *shape, const pointf *points);

static inline const Shape *scene_shape(const Scene *scene, unsigned position)
{
    return &g_array_index(scene->shapes, Shape, position);
}

static inline pointf *scene_points(const Scene *scene, const Shape *shape)
{
    return &g_array_index(scene->points, pointf, shape->first_point);
}

static inline pointf scene_to_pixels(const Scene *scene, pointf point)
{
    const cairo_matrix_t *m = &scene->to_pixels;
    return (pointf){m->xx * point.x - m->xy * point.y + m->x0,
                    m->yx * point.x - m->yy * point.y + m->y0};
}

/* The pixels that @shape can touch by way of its @count @points, which are in graph units. */
Extent scene_extent(const Scene *scene, const Shape *shape, const pointf *points, unsigned count);

/* Whether @shape is a rectangle with its sides along the axes. */
bool scene_is_box(const Scene *scene, const Shape *shape);

/*
 * The fill or the stroke of @shape alone, made opaque: on an alpha surface, it draws its coverage.
 */
Shape shape_fill_only(const Shape *shape);
Shape shape_stroke_only(const Shape *shape);

/* Have Graphviz's own cairo renderer draw on @cairo from now on. Closing destroys it. */
void scene_open_cairo(const Scene *scene, cairo_t *cairo);
void scene_play(const Scene *scene, const Shape *shape);
void scene_close_cairo(const Scene *scene);

#endif
