#include "svg.h"

#include <string.h>

#define ZOOMABLE "<!--zoomable "
#define WRAPPER "<svg id=\"main\""
#define GRAPH "<g id=\"graph0\""
#define TITLE "<title>"
#define END "</svg>\n"

static unsigned number_in(Span span, const char *before, const char *after)
{
    g_autofree char *digits = span_copy(span_between(span, before, after));
    guint64 number = 0;
    g_ascii_string_to_unsigned(digits ? digits : "", 10, 0, G_MAXINT / 96, &number, NULL);
    return (unsigned)number;
}

static void set_number(GString *text, const char *before, const char *after, unsigned number)
{
    g_autofree char *digits = g_strdup_printf("%u", number);
    markup_replace(text, before, after, digits);
}

SvgSize svg_size(Span svg)
{
    unsigned height = number_in(svg, ZOOMABLE, " ");
    if (height)
        return (SvgSize){0, height, true};
    return (SvgSize){number_in(svg, "<svg width=\"", "pt"), number_in(svg, " height=\"", "pt"),
                     false};
}

bool svg_is_interactive(Span svg)
{
    return span_find(svg, WRAPPER);
}

bool svg_needs_zoom(SvgSize size)
{
    return size.width > 500 || size.height > 450;
}

static unsigned pixels(unsigned points)
{
    return (points * 96 + 48) / 72;
}

void svg_fit_frame(GString *frame, SvgSize size)
{
    unsigned zoom_height = size.height <= 60 ? 300 : MIN(size.height + 300, 600);
    set_number(frame, " height=\"", "\"", size.zoomable ? zoom_height : pixels(size.height));
    if (size.zoomable)
        markup_replace(frame, " width=\"", "\"", "100%");
    else
        set_number(frame, " width=\"", "\"", pixels(size.width));
}

/* The controls know the picture's size, as script variables or, in later versions, attributes. */
static void set_view(GString *head, SvgSize size, const char *section)
{
    set_number(head, ZOOMABLE, " ", size.height);
    set_number(head, "var viewWidth = ", ";", size.width);
    set_number(head, "var viewHeight = ", ";", size.height);
    set_number(head, "data-view-width=\"", "\"", size.width);
    set_number(head, "data-view-height=\"", "\"", size.height);
    markup_replace(head, "var sectionId = '", "'", section);
    markup_replace(head, "data-section-id=\"", "\"", section);
}

/* A zoomable picture loses its own <svg> and outer <g>; a small one is wrapped whole. */
char *svg_make_interactive(Span svg, Span model, const char *section, const char *plain_link)
{
    bool zoomable = svg_size(model).zoomable;
    const char *cut = span_find(svg, zoomable ? "<svg " : GRAPH);
    const char *body = span_find(svg, zoomable ? TITLE : GRAPH);
    const char *head_start = span_find(model, zoomable ? ZOOMABLE : "\n" WRAPPER);
    const char *head_end = span_find((Span){head_start, model.end}, zoomable ? TITLE : GRAPH);
    const char *tail = span_find((Span){head_end, model.end}, END);
    if (!cut || !body || !tail)
        return NULL;
    g_autoptr(GString) head = span_append(g_string_new(NULL), (Span){head_start, head_end});
    set_view(head, svg_size(svg), section);
    GString *text = span_append(g_string_new(NULL), (Span){svg.start, cut});
    span_append(g_string_append(text, head->str), (Span){body, svg.end});
    g_autoptr(GString) foot =
        span_append(g_string_new(NULL), (Span){tail + strlen(END), model.end});
    markup_replace(foot, "<a xlink:href=\"", "\"", plain_link);
    return g_string_free(g_string_append(text, foot->str), false);
}
