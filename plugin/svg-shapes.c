#include "svg-shapes.h"

#include <stdlib.h>

static long tenths(double pixels)
{
    return lround(pixels * 10);
}

/* A picture has thousands of numbers, so this does without printf. */
static void append_tenths(GString *xml, long value)
{
    char digits[sizeof "-922337203685477580.8"], *end = digits + sizeof digits, *at = end;
    long rest = labs(value);
    if (rest % 10) {
        *--at = (char)('0' + rest % 10);
        *--at = '.';
    }
    do
        *--at = (char)('0' + (rest /= 10) % 10);
    while (rest >= 10);
    if (value < 0)
        *--at = '-';
    g_string_append_len(xml, at, end - at);
}

void svg_append_length(GString *xml, const char *name, double pixels)
{
    g_string_append(g_string_append(g_string_append_c(xml, ' '), name), "=\"");
    append_tenths(xml, tenths(pixels));
    g_string_append_c(xml, '"');
}

/* A minus sign parts two numbers as well as a space does. */
static void append_coordinate(GString *xml, long value)
{
    if (value >= 0 && g_ascii_isdigit(xml->str[xml->len - 1]))
        g_string_append_c(xml, ' ');
    append_tenths(xml, value);
}

/* Each point is rounded before the step to it is taken, so that errors do not add up. */
static void append_step(GString *xml, pointf from, pointf to)
{
    append_coordinate(xml, tenths(to.x) - tenths(from.x));
    append_coordinate(xml, tenths(to.y) - tenths(from.y));
}

static void append_path(GString *xml, const SvgShape *shape)
{
    size_t stride = shape->kind == SVG_CURVE ? 3 : 1;
    append_step(g_string_append(xml, "<path d=\"M"), (pointf){0, 0}, shape->points[0]);
    if (shape->count > 1)
        g_string_append_c(xml, shape->kind == SVG_CURVE ? 'c' : 'l');
    for (size_t i = 1; i < shape->count; i++)
        append_step(xml, shape->points[(i - 1) / stride * stride], shape->points[i]);
    g_string_append(xml, shape->kind == SVG_POLYGON ? "z\"" : "\"");
}

static bool is_rectangle(const SvgShape *shape)
{
    const pointf *p = shape->points;
    return shape->kind == SVG_POLYGON && shape->count == 4 && p[0].y == p[1].y &&
           p[1].x == p[2].x && p[2].y == p[3].y && p[3].x == p[0].x;
}

/* Its sides run through the middles of pixels, where a thin line is sharp. */
static void append_rectangle(GString *xml, pointf corner, pointf opposite)
{
    double left = floor(MIN(corner.x, opposite.x)), top = floor(MIN(corner.y, opposite.y));
    svg_append_length(g_string_append(xml, "<rect"), "x", left + 0.5);
    svg_append_length(xml, "y", top + 0.5);
    svg_append_length(xml, "width", floor(MAX(corner.x, opposite.x)) - left);
    svg_append_length(xml, "height", floor(MAX(corner.y, opposite.y)) - top);
}

static void append_ellipse(GString *xml, pointf centre, pointf corner)
{
    svg_append_length(g_string_append(xml, "<ellipse"), "cx", centre.x);
    svg_append_length(xml, "cy", centre.y);
    svg_append_length(xml, "rx", fabs(corner.x - centre.x));
    svg_append_length(xml, "ry", fabs(corner.y - centre.y));
}

static void append_pen(GString *xml, const obj_state_t *state)
{
    if (state->penwidth != 1)
        svg_append_length(xml, "stroke-width", state->penwidth);
    if (state->pen == PEN_DASHED)
        g_string_append(xml, " stroke-dasharray=\"6 4\"");
    if (state->pen == PEN_DOTTED)
        g_string_append(xml, " stroke-dasharray=\"2 3\"");
}

void svg_append_shape(GString *xml, const GVJ_t *job, const SvgShape *shape)
{
    if (shape->kind == SVG_ELLIPSE)
        append_ellipse(xml, shape->points[0], shape->points[1]);
    else if (is_rectangle(shape))
        append_rectangle(xml, shape->points[0], shape->points[2]);
    else
        append_path(xml, shape);
    if (shape->target)
        g_string_append(xml, " stroke-width=\"14\" stroke-opacity=\"0\"");
    else
        append_pen(xml, job->obj);
    g_string_append(xml, shape->filled ? " class=\"fill\"/>" : "/>");
}
