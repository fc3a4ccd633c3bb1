/*
 * -Tsvg_incl: a compact SVG to put inside an HTML page. It has shapes, text and links, but no
 * colours: the page's style sheet gives those, by the `class` of each node and edge. Each is one
 * element, <a> if it has a URL. A node has data-node="NAME", and an edge has data-edge="FROM TO",
 * the way that its arrow points.
 */
#include <pango/pango.h>

#include "markup.h"
#include "svg-shapes.h"

/* For a page without rules of its own. :where() lets any other rule win. */
#define PLAIN_STYLE                                                                                \
    "<style>:where(.incl :is(path,rect,ellipse)){fill:none;stroke:currentColor}"                   \
    ":where(.incl [data-edge] .fill){fill:currentColor}.incl text{white-space:pre}</style>"

typedef struct {
    GString *body;
    GString *plain;   /* scratch */
    const char *tag;  /* of the open element */
    char *family;     /* the picture's font, which is that of its first text */
    double font_size; /* in pixels */
} Svg;

/* Graphviz draws one page at a time. This is NULL between pages and in the wrong Graphviz. */
static Svg *svg;

static void begin_page(GVJ_t *job)
{
    if (!graphviz_matches(job))
        return;
    svg = g_new(Svg, 1);
    *svg = (Svg){.body = g_string_sized_new(1 << 14), .plain = g_string_new(NULL)};
}

static void append_attribute(GString *xml, const char *name, const char *value)
{
    if (!value || !*value)
        return;
    g_string_append(g_string_append(g_string_append_c(xml, ' '), name), "=\"");
    append_reference(xml, value, false);
    g_string_append_c(xml, '"');
}

static void end_page(GVJ_t *job)
{
    if (!svg)
        return;
    g_autoptr(GString) xml = g_string_new(NULL);
    g_string_printf(xml,
                    "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"incl\" width=\"%u\" "
                    "height=\"%u\" viewBox=\"0 0 %u %u\" fill=\"currentColor\"",
                    job->width, job->height, job->width, job->height);
    append_attribute(xml, "font-family", svg->family);
    if (svg->family)
        svg_append_length(xml, "font-size", svg->font_size);
    g_string_append(xml, ">" PLAIN_STYLE "\n");
    g_string_append(g_string_append(xml, svg->body->str), "</svg>\n");
    gvwrite(job, xml->str, xml->len);
    g_string_free(svg->body, true);
    g_string_free(svg->plain, true);
    g_free(svg->family);
    g_clear_pointer(&svg, g_free);
}

static bool is_link(const obj_state_t *state)
{
    return state->url && *state->url;
}

/* Leaves the start tag open for more attributes. */
static void open_element(const obj_state_t *state)
{
    svg->tag = is_link(state) ? "a" : "g";
    g_string_append(g_string_append_c(svg->body, '<'), svg->tag);
    append_attribute(svg->body, "href", state->url);
    append_attribute(svg->body, "target", is_link(state) ? state->target : NULL);
    append_attribute(svg->body, "class", attribute_of(state->u.g, "class"));
}

/* Graphviz unescapes a tooltip twice, so it is taken from @object again. */
static void append_title(void *object, Agnode_t *node)
{
    const char *tooltip = attribute_of(object, "tooltip");
    if (!tooltip)
        return;
    append_node_text(g_string_truncate(svg->plain, 0), tooltip, node, ND_label(node)->text);
    append_escaped(g_string_append(svg->body, "<title>"), svg->plain->str, false);
    g_string_append(svg->body, "</title>");
}

/* Spaces part the two names of an edge, so a name's own become underscores. */
static void append_name(const char *before, Agnode_t *node)
{
    g_autofree char *name = g_strdelimit(g_strdup(agnameof(node)), " ", '_');
    append_escaped(g_string_append(svg->body, before), name, false);
}

static void begin_node(GVJ_t *job)
{
    if (!svg)
        return;
    Agnode_t *node = job->obj->u.n;
    open_element(job->obj);
    append_name(" data-node=\"", node);
    g_string_append(svg->body, "\">");
    append_title(node, node);
}

static void begin_edge(GVJ_t *job)
{
    if (!svg)
        return;
    Agedge_t *edge = job->obj->u.e;
    bool back = g_strcmp0(attribute_of(edge, "dir"), "back") == 0;
    open_element(job->obj);
    append_name(" data-edge=\"", back ? aghead(edge) : agtail(edge));
    append_name(" ", back ? agtail(edge) : aghead(edge));
    g_string_append(svg->body, "\">");
    append_title(edge, aghead(edge));
}

static void close_element(GVJ_t *job G_GNUC_UNUSED)
{
    if (svg)
        g_string_append(g_string_append(g_string_append(svg->body, "</"), svg->tag), ">\n");
}

/* The font that the text was measured in, which the reader may have too. */
static char *font_family(const textspan_t *span)
{
    const PangoLayoutLine *line =
        span->layout ? pango_layout_get_line_readonly(span->layout, 0) : NULL;
    const PangoGlyphItem *run = line && line->runs ? line->runs->data : NULL;
    if (!run || !run->item->analysis.font)
        return g_strdup("sans-serif");
    PangoFontDescription *font = pango_font_describe(run->item->analysis.font);
    char *family = g_strdup_printf("%s,sans-serif", pango_font_description_get_family(font));
    pango_font_description_free(font);
    return family;
}

/* textLength keeps the text in its box, whatever font the reader has. */
static void text(GVJ_t *job, pointf position, textspan_t *span)
{
    if (!svg || !*span->str)
        return;
    double scale = job->zoom * job->devscale.x;
    double width = span->size.x * scale, size = span->font->size * scale;
    double before = span->just == 'l' ? 0 : span->just == 'r' ? width : width / 2;
    if (!svg->family) {
        svg->family = font_family(span);
        svg->font_size = size;
    }
    GString *xml = g_string_append(svg->body, "<text");
    svg_append_length(xml, "x", position.x - before);
    /* Graphviz 2.42 lifts text by a fifth of its size, which leaves it high in its box. */
    svg_append_length(xml, "y", position.y - MIN(span->yoffset_centerline * scale, size / 10));
    if (size != svg->font_size)
        svg_append_length(xml, "font-size", size);
    if (job->rotation)
        g_string_append_printf(xml, " transform=\"rotate(-90 %ld %ld)\"", lround(position.x),
                               lround(position.y));
    svg_append_length(xml, "textLength", width);
    g_string_append(xml, " lengthAdjust=\"spacingAndGlyphs\">");
    append_escaped(xml, span->str, false);
    g_string_append(xml, "</text>");
}

/* The page's background is the HTML page's own. */
static void draw(const GVJ_t *job, SvgShape shape)
{
    if (svg && shape.count && job->obj->type != ROOTGRAPH_OBJTYPE)
        svg_append_shape(svg->body, job, &shape);
}

static void polygon(GVJ_t *job, pointf *points, GvCount count, int filled)
{
    draw(job, (SvgShape){SVG_POLYGON, points, (size_t)count, .filled = filled});
}

static void ellipse(GVJ_t *job, pointf *points, int filled)
{
    draw(job, (SvgShape){SVG_ELLIPSE, points, 2, .filled = filled});
}

static void polyline(GVJ_t *job, pointf *points, GvCount count)
{
    draw(job, (SvgShape){SVG_POLYLINE, points, (size_t)count, .filled = false});
}

static void curve(GVJ_t *job, pointf *points, GvCount count, GV_CURVE_ARROW_PARAMETERS int filled)
{
    if (svg && job->obj->type == EDGE_OBJTYPE && is_link(job->obj))
        draw(job, (SvgShape){SVG_CURVE, points, (size_t)count, .target = true});
    draw(job, (SvgShape){SVG_CURVE, points, (size_t)count, .filled = filled});
}

gvrender_engine_t svg_engine = {
    .begin_page = begin_page,
    .end_page = end_page,
    .begin_node = begin_node,
    .end_node = close_element,
    .begin_edge = begin_edge,
    .end_edge = close_element,
    .textspan = text,
    .ellipse = ellipse,
    .polygon = polygon,
    .beziercurve = curve,
    .polyline = polyline,
};
