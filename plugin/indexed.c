/* Boxes, edges, arrowheads and plain text are painted directly; cairo makes masks for the rest. */
#include "indexed.h"

#include <string.h>

#include "glyphs.h"

enum {
    BAND_BYTES = 512 << 10,
    MIN_BAND_ROWS = 32,
    /* Once masks cover the picture this many times, drawing it losslessly is the faster way. */
    MASK_BUDGET = 16,
};

typedef struct {
    const Scene *scene;
    Canvas canvas;
    Palette *palette;
    size_t masked_area;
} Painter;

/* Have the stock renderer draw the coverage of @part, and paint that. */
static void paint_through_mask(Painter *painter, Ink *ink, Shape part)
{
    Extent extent = extent_intersect(part.extent, painter->canvas.clip);
    int width = extent.right - extent.left, height = extent.bottom - extent.top;
    int stride = cairo_format_stride_for_width(CAIRO_FORMAT_A8, width);
    g_autofree uint8_t *alphas = g_malloc0_n((size_t)height, (size_t)stride);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data(alphas, CAIRO_FORMAT_A8, width, height, stride);
    cairo_surface_set_device_offset(surface, -extent.left, -extent.top);
    scene_open_cairo(painter->scene, cairo_create(surface));
    scene_play(painter->scene, &part);
    scene_close_cairo(painter->scene);
    cairo_surface_destroy(surface);

    for (int y = 0; y < height; y++) {
        const uint8_t *row = alphas + (size_t)y * (size_t)stride;
        uint8_t *pixels = canvas_pixel(&painter->canvas, extent.left, extent.top + y);
        for (int x = 0; x < width; x++)
            if (row[x])
                ink_blend(ink, pixels + x, (row[x] * (unsigned)FULL_COVER + 127) / UINT8_MAX);
    }
    painter->masked_area += extent_area(extent);
}

static void paint_any_shape(Painter *painter, Ink *fill, Ink *pen, const Shape *shape)
{
    if (fill)
        paint_through_mask(painter, fill, shape_fill_only(shape));
    if (pen)
        paint_through_mask(painter, pen, shape_stroke_only(shape));
}

static bool paint_polygon(Painter *painter, Ink *fill, Ink *pen, double width, const Shape *shape)
{
    pointf corners[MAX_CORNERS];
    unsigned count = shape->point_count;
    if (count > MAX_CORNERS)
        return false;
    for (unsigned i = 0; i < count; i++)
        corners[i] = scene_to_pixels(painter->scene, scene_points(painter->scene, shape)[i]);
    if (!scene_is_box(painter->scene, shape))
        return canvas_paint_polygon(&painter->canvas, fill, pen, width, corners, count);
    boxf box = box_around(corners, count);
    if (fill)
        canvas_paint_box(&painter->canvas, fill, box, (boxf){box.LL, box.LL});
    if (pen)
        canvas_paint_box(&painter->canvas, pen, box_grown(box, width / 2, width / 2),
                         box_grown(box, -width / 2, -width / 2));
    return true;
}

static void paint_curve(Painter *painter, Ink *pen, double width, const Shape *shape)
{
    const pointf *points = scene_points(painter->scene, shape);
    for (unsigned first = 0; first + 3 < shape->point_count; first += 3) {
        pointf controls[4];
        for (unsigned i = 0; i < 4; i++)
            controls[i] = scene_to_pixels(painter->scene, points[first + i]);
        canvas_paint_curve(&painter->canvas, pen, width, controls);
    }
}

static bool paint_shape(Painter *painter, const Shape *shape)
{
    Ink *fill = shape->filled ? palette_ink(painter->palette, &shape->fillcolor) : NULL;
    Ink *pen = palette_ink(painter->palette, &shape->pencolor);
    if (shape->kind == SHAPE_TEXT)
        return !pen || glyphs_paint(&painter->canvas, pen, painter->scene, shape);

    double width = shape->penwidth * painter->scene->job->scale.x;
    if (width <= 0)
        pen = NULL;
    bool solid = !pen || shape->pen == PEN_SOLID;
    if (solid && shape->kind == SHAPE_CURVE && pen && !fill && width <= MAX_CURVE_WIDTH)
        paint_curve(painter, pen, width, shape);
    else if (!solid || shape->kind != SHAPE_POLYGON ||
             !paint_polygon(painter, fill, pen, pen ? width : 0, shape))
        paint_any_shape(painter, fill, pen, shape);
    return true;
}

static bool paint_band(Painter *painter)
{
    const Scene *scene = painter->scene;
    size_t budget = MASK_BUDGET * extent_area((Extent){0, 0, scene->width, scene->height});
    for (unsigned i = 0; i < scene->shapes->len; i++) {
        const Shape *shape = scene_shape(scene, i);
        if (!extent_is_empty(extent_intersect(shape->extent, painter->canvas.clip)) &&
            (!paint_shape(painter, shape) || painter->masked_area > budget))
            return false;
    }
    return palette_is_faithful(painter->palette);
}

/* Give every colour of @scene its place in @palette before blends fill that. */
static bool reserve_colors(const Scene *scene, Palette *palette)
{
    for (unsigned i = 0; i < scene->shapes->len; i++) {
        const Shape *shape = scene_shape(scene, i);
        bool gradient = shape->filled > 1;
        if (gradient || (shape->font.flags & ~(HTML_BF | HTML_IF)))
            return false;
        palette_ink(palette, &shape->pencolor);
        if (shape->filled)
            palette_ink(palette, &shape->fillcolor);
    }
    return palette_is_faithful(palette);
}

static bool paint_and_write(const Scene *scene, Palette *palette)
{
    size_t stride = (size_t)scene->width + 1;
    int rows = MIN(MAX(BAND_BYTES / (int)stride, MIN_BAND_ROWS), scene->height);
    g_autofree uint8_t *pixels = g_malloc(stride * (size_t)rows);
    Painter painter = {.scene = scene, .canvas = {pixels, stride, 0, {0}}, .palette = palette};
    Encoder *encoder = encoder_new(scene->width, scene->height, PIXELS_INDEXED);
    bool faithful = true;
    for (int top = 0; faithful && top < scene->height; top += rows) {
        Extent band = {0, top, scene->width, MIN(top + rows, scene->height)};
        size_t size = stride * (size_t)(band.bottom - top);
        memset(pixels, CLEAR_INDEX, size); /* which also says "no filter" */
        painter.canvas.top = top;
        painter.canvas.clip = extent_around(scene->page, band);
        if ((faithful = paint_band(&painter)))
            encoder_add(encoder, pixels, size);
    }
    Rgba colors[UNKNOWN_INDEX];
    if (faithful)
        encoder_write(encoder, scene->job, colors, palette_colors(palette, colors));
    encoder_free(encoder);
    return faithful;
}

bool indexed_write(const Scene *scene)
{
    const GVJ_t *job = scene->job;
    if (job->rotation || job->scale.x != job->scale.y || !isnormal(job->scale.x))
        return false;
    Palette *palette = palette_new();
    bool written = reserve_colors(scene, palette) && paint_and_write(scene, palette);
    palette_free(palette);
    return written;
}
