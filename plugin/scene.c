#include "scene.h"

/* Half of cairo's miter limit: how many pen widths a corner can stick out. */
enum { MITER_REACH = 5 };

static const gvrender_engine_t *stock_engine(void)
{
    static const gvrender_engine_t *engine;
    if (!engine)
        engine = stock_plugin(&gvplugin_pango_LTX_library, API_render, "cairo")->engine;
    return engine;
}

Scene *scene_new(GVJ_t *job)
{
    double shrink = picture_shrink(job);
    job->width = MAX((unsigned)(job->width * shrink), 1);
    job->height = MAX((unsigned)(job->height * shrink), 1);
    job->scale.x *= shrink;
    job->scale.y *= shrink;

    Agraph_t *graph = job->obj->u.g;
    unsigned guess = 2 * (unsigned)(agnnodes(graph) + agnedges(graph)) + 1;
    Scene *scene = g_new(Scene, 1);
    *scene = (Scene){
        .job = job,
        .width = (int)job->width,
        .height = (int)job->height,
        .shapes = g_array_sized_new(false, false, sizeof(Shape), guess),
        .points = g_array_sized_new(false, false, sizeof(pointf), 4 * guess),
    };
    cairo_matrix_init_scale(&scene->to_pixels, job->scale.x, job->scale.y);
    if (job->rotation)
        cairo_matrix_rotate(&scene->to_pixels, -job->rotation * G_PI / 180);
    cairo_matrix_translate(&scene->to_pixels, job->translation.x, -job->translation.y);
    const pointf corners[] = {scene_to_pixels(scene, job->clip.LL),
                              scene_to_pixels(scene, job->clip.UR)};
    scene->page = box_around(corners, 2);
    return scene;
}

void scene_free(Scene *scene)
{
    g_array_unref(scene->shapes);
    g_array_unref(scene->points);
    g_free(scene);
}

/* How far the ink of @shape can lie from its points, in graph units. */
static pointf reach(const Shape *shape, const pointf *points)
{
    double pen = MITER_REACH * fabs(shape->penwidth);
    if (shape->kind == SHAPE_TEXT) {
        double overhang = 2 * shape->span.size.y + pen;
        return (pointf){shape->span.size.x + overhang, overhang};
    }
    if (shape->kind == SHAPE_ELLIPSE)
        return (pointf){fabs(points[1].x - points[0].x) + pen,
                        fabs(points[1].y - points[0].y) + pen};
    return (pointf){pen, pen};
}

Extent scene_extent(const Scene *scene, const Shape *shape, const pointf *points, unsigned count)
{
    pointf margin = reach(shape, points);
    boxf box = box_grown(box_around(points, count), margin.x, margin.y);
    const pointf corners[] = {scene_to_pixels(scene, box.LL), scene_to_pixels(scene, box.UR)};
    return extent_around(box_grown(box_around(corners, 2), 2, 2),
                         (Extent){0, 0, scene->width, scene->height});
}

void scene_add(Scene *scene, Shape *shape, const pointf *points)
{
    shape->first_point = scene->points->len;
    shape->extent = scene_extent(scene, shape, points, shape->point_count);
    g_array_append_vals(scene->points, points, shape->point_count);
    g_array_append_vals(scene->shapes, shape, 1);
}

bool scene_is_box(const Scene *scene, const Shape *shape)
{
    const pointf *p = scene_points(scene, shape);
    return shape->kind == SHAPE_POLYGON && shape->point_count == 4 &&
           ((p[0].x == p[1].x && p[1].y == p[2].y && p[2].x == p[3].x && p[3].y == p[0].y) ||
            (p[0].y == p[1].y && p[1].x == p[2].x && p[2].y == p[3].y && p[3].x == p[0].x));
}

Shape shape_fill_only(const Shape *shape)
{
    Shape part = *shape;
    part.fillcolor.u.RGBA[3] = 1;
    part.penwidth = 0;
    return part;
}

Shape shape_stroke_only(const Shape *shape)
{
    Shape part = *shape;
    part.pencolor.u.RGBA[3] = 1;
    part.filled = 0;
    return part;
}

void scene_open_cairo(const Scene *scene, cairo_t *cairo)
{
    scene->job->context = cairo;
    stock_engine()->begin_page(scene->job);
}

void scene_close_cairo(const Scene *scene)
{
    cairo_destroy(scene->job->context);
    scene->job->context = NULL;
}

void scene_play(const Scene *scene, const Shape *shape)
{
    const gvrender_engine_t *stock = stock_engine();
    GVJ_t *job = scene->job;
    obj_state_t *outer = job->obj;
    obj_state_t state = {.pencolor = shape->pencolor,
                         .fillcolor = shape->fillcolor,
                         .stopcolor = shape->stopcolor,
                         .gradient_angle = shape->gradient_angle,
                         .gradient_frac = (GvFraction)shape->gradient_frac,
                         .pen = shape->pen,
                         .penwidth = shape->penwidth};
    pointf *points = scene_points(scene, shape);
    GvCount count = (GvCount)shape->point_count;
    textfont_t font = shape->font;
    textspan_t span = shape->span;
    span.font = &font;

    job->obj = &state;
    if (shape->kind == SHAPE_POLYGON)
        stock->polygon(job, points, count, shape->filled);
    else if (shape->kind == SHAPE_ELLIPSE)
        stock->ellipse(job, points, shape->filled);
    else if (shape->kind == SHAPE_CURVE)
        stock->beziercurve(job, points, count, GV_CURVE_ARROW_ARGUMENTS shape->filled);
    else if (shape->kind == SHAPE_POLYLINE)
        stock->polyline(job, points, count);
    else
        stock->textspan(job, points[0], &span);
    job->obj = outer;
}
