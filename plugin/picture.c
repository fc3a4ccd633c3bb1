/* -Tpng_incl: collects the drawing callbacks of a page into a scene, and has that written. */
#include "indexed.h"
#include "lossless.h"

/* Graphviz draws one page at a time. This is NULL between pages and in the wrong Graphviz. */
static Scene *scene;

/* Image loaders draw on the job's cairo context at once, so such a graph needs a whole surface. */
static cairo_surface_t *surface;

static bool is_dark(const GVJ_t *job)
{
    return job->render.id == PICTURE_DARK;
}

/* Replace *@color by the attribute @name of @object, if that is set. */
static bool recolor(gvcolor_t *color, void *object, const char *name)
{
    const char *value = attribute_of(object, name);
    if (!value)
        return false;
    if (colorxlate(value, color, RGBA_DOUBLE) != COLOR_OK)
        agerr(AGERR, "%s: '%.40s' is not a known color\n", name, value);
    return true;
}

static void darken(Shape *shape, const obj_state_t *state)
{
    void *object = state->u.g;
    if (shape->kind == SHAPE_TEXT) {
        recolor(&shape->pencolor, object, "dark_fontcolor");
        return;
    }
    if (shape->pencolor.u.RGBA[3] > 0)
        recolor(&shape->pencolor, object, "dark_color");
    if (shape->filled && !recolor(&shape->fillcolor, object, "dark_fillcolor") &&
        !attribute_of(object, "fillcolor"))
        recolor(&shape->fillcolor, object,
                attribute_of(object, "bgcolor") ? "dark_bgcolor" : "dark_color");
}

static void add(Shape *shape, const pointf *points)
{
    scene_add(scene, shape, points);
    if (surface)
        scene_play(scene, shape);
}

static bool is_replaced_background(const GVJ_t *job)
{
    return is_dark(job) && job->obj->type == ROOTGRAPH_OBJTYPE &&
           job->obj->emit_state == EMIT_GDRAW && attribute_of(job->obj->u.g, "dark_bgcolor");
}

static void record(GVJ_t *job, Shape *shape, const pointf *points, GvCount count)
{
    if (!scene || !count || is_replaced_background(job))
        return;
    const obj_state_t *state = job->obj;
    shape->point_count = (unsigned)count;
    shape->pencolor = state->pencolor;
    shape->fillcolor = state->fillcolor;
    shape->stopcolor = state->stopcolor;
    shape->gradient_angle = state->gradient_angle;
    shape->gradient_frac = state->gradient_frac;
    shape->pen = state->pen;
    shape->penwidth = state->penwidth;
    if (is_dark(job))
        darken(shape, state);
    add(shape, points);
}

static void polygon(GVJ_t *job, pointf *points, GvCount count, int filled)
{
    record(job, &(Shape){.kind = SHAPE_POLYGON, .filled = filled}, points, count);
}

static void ellipse(GVJ_t *job, pointf *points, int filled)
{
    record(job, &(Shape){.kind = SHAPE_ELLIPSE, .filled = filled}, points, 2);
}

static void curve(GVJ_t *job, pointf *points, GvCount count, GV_CURVE_ARROW_PARAMETERS int filled)
{
    record(job, &(Shape){.kind = SHAPE_CURVE, .filled = filled}, points, count);
}

static void polyline(GVJ_t *job, pointf *points, GvCount count)
{
    record(job, &(Shape){.kind = SHAPE_POLYLINE}, points, count);
}

static void text(GVJ_t *job, pointf position, textspan_t *span)
{
    if (scene && span->layout)
        record(job, &(Shape){.kind = SHAPE_TEXT, .span = *span, .font = *span->font}, &position, 1);
}

/* Graphviz paints nothing for a transparent background, so a dark one cannot be a recolouring. */
static void paint_dark_background(GVJ_t *job)
{
    boxf page = job->clip;
    const pointf corners[] = {page.LL, {page.LL.x, page.UR.y}, page.UR, {page.UR.x, page.LL.y}};
    Shape shape = {.kind = SHAPE_POLYGON, .filled = 1, .point_count = 4, .pen = PEN_SOLID};
    if (recolor(&shape.fillcolor, job->obj->u.g, "dark_bgcolor"))
        add(&shape, corners);
}

static void begin_page(GVJ_t *job)
{
    if (!graphviz_matches(job))
        return;
    scene = scene_new(job);
    if (GD_has_images(job->obj->u.g)) {
        job->render.type = "cairo"; /* Graphviz picks image loaders by this name */
        surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, scene->width, scene->height);
        scene_open_cairo(scene, cairo_create(surface));
    }
    if (is_dark(job))
        paint_dark_background(job);
}

static bool wants_palette(const GVJ_t *job)
{
    if (job->render.id != PICTURE_AS_GRAPH_ASKS)
        return job->render.id != PICTURE_LOSSLESS;
    const char *palette = attribute_of(job->obj->u.g, "palette");
    return palette && mapbool((char *)palette);
}

static void end_page(GVJ_t *job)
{
    if (!scene)
        return;
    if (surface) {
        scene_close_cairo(scene);
        lossless_write_surface(scene, surface);
    } else if (!wants_palette(job) || !indexed_write(scene)) {
        lossless_write(scene);
    }
    g_clear_pointer(&surface, cairo_surface_destroy);
    g_clear_pointer(&scene, scene_free);
}

gvrender_engine_t picture_engine = {
    .begin_page = begin_page,
    .end_page = end_page,
    .textspan = text,
    .ellipse = ellipse,
    .polygon = polygon,
    .beziercurve = curve,
    .polyline = polyline,
};
