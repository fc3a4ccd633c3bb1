/* -Tcmapx_incl: a rectangle for each visible node and linked cell, in Doxygen's dialect or as valid
 * HTML. */
#include <string.h>

#include "markup.h"

/* A piece of the current node's label. */
typedef struct {
    pointf start;          /* in the map's pixels, before any shrinking */
    size_t offset, length; /* in Map.label */
} Span;

typedef struct {
    GString *xml;
    GString *label; /* of the current node, as drawn */
    bool label_wrapped;
    GArray *spans;
    const char *node_id; /* Graphviz swaps it for another while it is in a table's cell */
    unsigned cells;      /* the linked ones so far, in the current node */
    GString *plain;      /* scratch */
    char *html_name;     /* escaped; NULL in Doxygen's dialect */
} Map;

/* Graphviz draws one page at a time. This is NULL between pages and in the wrong Graphviz. */
static Map *map;

/* The name that Graphviz makes up for a graph depends on earlier graphs; ours on its nodes. */
static char *graph_name(Agraph_t *graph)
{
    const char *name = agnameof(graph);
    if (*name && *name != '%')
        return g_strdup(name);
    unsigned hash = 0;
    for (Agnode_t *node = agfstnode(graph); node; node = agnxtnode(graph, node))
        hash = hash * 31 + g_str_hash(ND_label(node)->text);
    return g_strdup_printf("graph%08x", hash);
}

static char *without_spaces(char *name)
{
    return g_strdelimit(name, " \t\r\n\f", '_');
}

/* Different names stay different, and need no escaping in `usemap` or a selector's string. */
static char *html_name(Agraph_t *graph, const char *name)
{
    const char *given = attribute_of(graph, "map_name");
    g_autoptr(GString) plain = g_string_new(NULL);
    GString *safe = g_string_new(NULL);
    append_decoded(plain, given ? given : name);
    if (given)
        append_escaped(safe, without_spaces(plain->str), false);
    for (const char *at = plain->str; !given && *at; at++)
        g_string_append_printf(safe, g_ascii_isalnum(*at) || strchr(".-", *at) ? "%c" : "_%02x",
                               (guchar)*at);
    return g_string_free(safe, false);
}

static void open_doxygen_map(char *name)
{
    append_reference(g_string_append(map->xml, "<map id=\""), name, true);
    append_reference(g_string_append(map->xml, "\" name=\""), without_spaces(name), true);
    g_string_append(map->xml, "\">\n");
}

static void begin_page(GVJ_t *job)
{
    if (!graphviz_matches(job))
        return;
    Agraph_t *graph = job->obj->u.g;
    g_autofree char *name = graph_name(graph);
    const char *style = attribute_of(graph, "map_style");
    map = g_new(Map, 1);
    *map = (Map){g_string_sized_new(4096), g_string_new(NULL),
                 .spans = g_array_new(false, false, sizeof(Span)), .plain = g_string_new(NULL)};
    if (g_strcmp0(style, "html") == 0) {
        map->html_name = html_name(graph, name);
        g_string_printf(map->xml, "<map id=\"%s\" name=\"%s\">\n", map->html_name, map->html_name);
        return;
    }
    if (style && !g_str_equal(style, "doxygen"))
        agerr(AGERR, "map_style must be doxygen or html, not '%.40s'\n", style);
    open_doxygen_map(name);
}

static void end_page(GVJ_t *job)
{
    if (!map)
        return;
    g_string_append(map->xml, "</map>\n");
    gvwrite(job, map->xml->str, map->xml->len);
    g_string_free(map->xml, true);
    g_string_free(map->label, true);
    g_string_free(map->plain, true);
    g_array_unref(map->spans);
    g_free(map->html_name);
    g_clear_pointer(&map, g_free);
}

static void begin_node(GVJ_t *job)
{
    if (!map)
        return;
    g_string_truncate(map->label, 0);
    g_array_set_size(map->spans, 0);
    map->node_id = job->obj->id;
    map->cells = 0;
}

/* Doxygen wraps a long name with \l, so that joins two lines without a space. */
static void collect_text(GVJ_t *job, pointf position, textspan_t *span)
{
    if (!map || job->obj->type != NODE_OBJTYPE || !*span->str)
        return;
    if (map->label->len && !map->label_wrapped)
        g_string_append_c(map->label, ' ');
    g_array_append_val(map->spans, ((Span){position, map->label->len, strlen(span->str)}));
    g_string_append(map->label, span->str);
    map->label_wrapped = span->just == 'l' && !ND_label(job->obj->u.n)->html;
}

/* The attribute @name of @node as plain text, valid until the next call; by default the label. */
static const char *node_text(Agnode_t *node, const char *name)
{
    const char *value = attribute_of(node, name);
    if (!value)
        return map->label->str;
    append_node_text(g_string_truncate(map->plain, 0), value, node, map->label->str);
    return map->plain->str;
}

static GString *open_attribute(const char *name)
{
    return g_string_append(g_string_append(g_string_append(map->xml, "\" "), name), "=\"");
}

static void append_number(long number)
{
    char digits[sizeof "-9223372036854775808"];
    g_snprintf(digits, sizeof digits, "%ld", number);
    g_string_append(map->xml, digits);
}

static bool is_blank(const char *text)
{
    return !text[strspn(text, " \t\r\n")];
}

/* Percent-encode what a URL may not hold. */
static void append_html_url(GString *xml, const char *url)
{
    append_decoded(g_string_truncate(map->plain, 0), url);
    g_autoptr(GString) valid = g_string_new(NULL);
    for (const char *at = map->plain->str; *at; at++) {
        bool allowed = *at == '%' ? g_ascii_isxdigit(at[1]) && g_ascii_isxdigit(at[2])
                                  : (guchar)*at > ' ' && !strchr("\"<>\\^`{|}\x7f", *at);
        g_string_append_printf(valid, allowed ? "%c" : "%%%02X", (guchar)*at);
    }
    append_escaped(xml, valid->str, false);
}

static void append_target(const obj_state_t *state)
{
    if (state->target && *state->target)
        append_reference(open_attribute("target"), state->target, true);
}

static void describe_for_doxygen(const obj_state_t *state)
{
    if (state->url && *state->url)
        append_reference(open_attribute("href"), state->url, false);
    append_target(state);
    const char *title = node_text(state->u.n, "tooltip");
    if (*title)
        append_escaped(open_attribute("title"), title, true);
    open_attribute("alt");
}

/* The standard wants alt text on a link, and forbids it elsewhere. */
static void describe_for_html(const obj_state_t *state)
{
    if (state->url && *state->url) {
        append_html_url(open_attribute("href"), state->url);
        append_target(state);
        const char *alt = node_text(state->u.n, "alt");
        append_escaped(open_attribute("alt"), is_blank(alt) ? state->url : alt, false);
    }
    const char *title = node_text(state->u.n, "tooltip");
    if (is_blank(title))
        title = map->label->str;
    if (!is_blank(title))
        append_escaped(open_attribute("title"), title, false);
}

/* The operations are in Graphviz's order, so that halves round the same way. */
static pointf to_pixels(const GVJ_t *job, double x, double y)
{
    pointf moved = {x + job->translation.x, y + job->translation.y};
    pointf turned = job->rotation ? (pointf){-moved.y, moved.x} : moved;
    double shrink = picture_shrink(job);
    return (pointf){turned.x * (job->zoom * job->devscale.x) * shrink,
                    turned.y * (job->zoom * job->devscale.y) * shrink};
}

static void append_rectangle(pointf a, pointf b)
{
    const double sides[] = {MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x, b.x), MAX(a.y, b.y)};
    long rounded[4];
    open_attribute("coords");
    for (size_t i = 0; i < 4; i++) {
        rounded[i] = gv_round(sides[i]);
        if (i >= 2 && map->html_name) /* the standard forbids an empty rectangle */
            rounded[i] = MAX(rounded[i], rounded[i - 2] + 1);
        if (i)
            g_string_append_c(map->xml, ',');
        append_number(rounded[i]);
    }
}

static void append_coordinates(const GVJ_t *job, Agnode_t *node)
{
    pointf center = ND_coord(node);
    append_rectangle(to_pixels(job, center.x - ND_lw(node), center.y - ND_ht(node) / 2),
                     to_pixels(job, center.x + ND_rw(node), center.y + ND_ht(node) / 2));
}

static void append_id(Agnode_t *node)
{
    if (map->html_name)
        g_string_append_c(g_string_append(map->xml, map->html_name), '-');
    if (map->html_name && attribute_of(node, "id")) {
        g_autofree char *id = g_strdup(node_text(node, "id"));
        append_escaped(map->xml, without_spaces(id), false);
    } else {
        g_string_append(map->xml, "node");
        append_number(AGSEQ(node));
    }
}

/* The part of the label that lies between the corners @a and @b. */
static char *text_within(pointf a, pointf b)
{
    GString *text = g_string_new(NULL);
    for (unsigned i = 0; i < map->spans->len; i++) {
        const Span *span = &g_array_index(map->spans, Span, i);
        if ((span->start.x - a.x) * (span->start.x - b.x) <= 0 &&
            (span->start.y - a.y) * (span->start.y - b.y) <= 0)
            g_string_append_len(g_string_append(text, text->len ? " " : ""),
                                map->label->str + span->offset, (gssize)span->length);
    }
    return g_string_free(text, false);
}

/*
 * Graphviz announces a cell's link after its text, and inner cells first. That is the order that
 * areas need, as the first that holds a point wins.
 */
static void add_cell(GVJ_t *job, char *url, char *tooltip G_GNUC_UNUSED, char *target G_GNUC_UNUSED,
                     char *id G_GNUC_UNUSED)
{
    const obj_state_t *state = job->obj;
    if (!map || state->type != NODE_OBJTYPE || state->id == map->node_id || !url || !*url ||
        state->url_map_n != 2)
        return;
    pointf a = state->url_map_p[0], b = state->url_map_p[1];
    g_autofree char *text = text_within(a, b);
    g_string_append(map->xml, "<area shape=\"rect\" id=\"");
    append_id(state->u.n);
    g_string_append_printf(map->xml, "_%u", ++map->cells);
    if (map->html_name)
        append_html_url(open_attribute("href"), url);
    else
        append_reference(open_attribute("href"), url, false);
    append_target(state);
    if (!is_blank(text))
        append_escaped(open_attribute("title"), text, !map->html_name);
    append_escaped(open_attribute("alt"),
                   !map->html_name  ? ""
                   : is_blank(text) ? url
                                    : text,
                   false);
    double shrink = picture_shrink(job);
    append_rectangle((pointf){a.x * shrink, a.y * shrink}, (pointf){b.x * shrink, b.y * shrink});
    g_string_append(map->xml, "\"/>\n");
}

/* Each attribute is left open; the next one closes it. */
static void end_node(GVJ_t *job)
{
    if (!map)
        return;
    Agnode_t *node = job->obj->u.n;
    g_string_append(map->xml, "<area shape=\"rect\" id=\"");
    append_id(node);
    (map->html_name ? describe_for_html : describe_for_doxygen)(job->obj);
    append_coordinates(job, node);
    g_string_append(map->xml, "\"/>\n");
}

gvrender_engine_t map_engine = {
    .begin_page = begin_page,
    .end_page = end_page,
    .begin_node = begin_node,
    .end_node = end_node,
    .begin_anchor = add_cell,
    .textspan = collect_text,
};
