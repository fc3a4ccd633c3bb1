#include "links.h"

#include <string.h>

/* The escaped link for the placeholder @link of a tag file's page; NULL if it is none. */
static char *external_link(Span link, const char *sign, const LinkContext *context)
{
    g_autofree char *tag_file = markup_text((Span){link.start, sign});
    g_autofree char *tag = g_path_get_basename(tag_file);
    g_autofree char *page = markup_text((Span){sign, link.end});
    g_autofree char *file = g_strconcat(tag, page, NULL);
    const char *url = inclmap_index_get(context->index, file, "url");
    return url ? g_markup_printf_escaped("%s%s", *url == '.' ? context->top : "", url) : NULL;
}

static void append_resolved(GString *text, Span line, bool svg, const LinkContext *context)
{
    const char *name = svg ? "xlink:href" : "href";
    Span link = markup_attribute(line, name);
    if (!link.start) {
        span_append(text, line);
        return;
    }
    const char *sign = span_find(link, "$");
    g_autofree char *external =
        sign && sign > link.start ? external_link(link, sign, context) : NULL;
    span_append(text, (Span){line.start, link.start - strlen(name) - strlen("=\"")});
    if (external)
        g_string_append(text, context->open_window ? "target=\"_blank\" " : "target=\"_parent\" ");
    g_string_append(g_string_append(text, name), "=\"");
    if (sign == link.start)
        span_append(g_string_append(text, context->top), (Span){sign + 1, link.end});
    else
        span_append(text, external ? span_of(external) : link);
    g_string_append(text, svg && !external ? "\" target=\"_top\"" : "\"");
    span_append(text, (Span){link.end + 1, line.end});
}

static bool is_area(Span line)
{
    return span_starts_with(line, "<area");
}

bool is_edge_area(Span line)
{
    return span_starts_with(line, "<area shape=\"poly\" id=\"edge") ||
           span_starts_with(line, "<area shape=\"rect\" id=\"edge");
}

bool is_node_area(Span line)
{
    return is_area(line) && !is_edge_area(line);
}

char *links_resolve_map(Span map, const LinkContext *context)
{
    GString *areas = g_string_new(NULL);
    for (Span line; (line = span_take_line(&map)).start;) {
        if (!is_area(line))
            continue;
        Span id = markup_attribute(line, "id");
        if (id.start) {
            span_append(areas, (Span){line.start, id.start - strlen(" id=\"")});
            line.start = id.end + 1;
        }
        append_resolved(areas, line, false, context);
    }
    return g_string_free(areas, false);
}

static char *resolve_lines(Span markup, bool svg, const LinkContext *context)
{
    GString *text = g_string_new(NULL);
    for (Span line; (line = span_take_line(&markup)).start;)
        append_resolved(text, line, svg, context);
    return g_string_free(text, false);
}

char *links_resolve(Span markup, const LinkContext *context)
{
    return resolve_lines(markup, false, context);
}

char *links_resolve_svg(Span svg, const LinkContext *context)
{
    return resolve_lines(svg, true, context);
}

GBytes *map_with_edges(Span map, Span stock)
{
    GString *text = span_append(g_string_new(NULL), span_take_line(&map));
    for (Span line; (line = span_take_line(&stock)).start;) {
        Span rest = map, ours = span_take_line(&rest);
        if (is_edge_area(line)) {
            span_append(text, line);
        } else if (is_area(line) && ours.start && is_area(ours)) {
            span_append(text, ours);
            map = rest;
        }
    }
    return g_string_free_to_bytes(span_append(text, map));
}
