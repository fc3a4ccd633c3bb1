#include "dot.h"

#include <string.h>

#include "index/text.h"
#include "links.h"

/* Graphviz refuses a quoted string of 16384 bytes, but takes pieces joined by +. */
enum { PIECE_BYTES = 8000 };

/* Whether Graphviz would decode the & at @text. Others stay bare, as in Doxygen's DOT. */
static bool starts_entity(const char *text)
{
    text += text[1] == '#' ? 2 : 1;
    while (g_ascii_isalnum(*text))
        text++;
    return *text == ';';
}

typedef struct {
    GString *dot;
    size_t piece_start;
} Quoter;

static Quoter open_quote(GString *dot)
{
    return (Quoter){g_string_append_c(dot, '"'), dot->len};
}

/* Whether @byte stands for itself in any quoted string. Nearly all do. */
static bool is_plain(char byte)
{
    return g_ascii_isalnum(byte) || byte == '_' || byte == '.' || byte == '/' || byte == ' ' ||
           byte == '$' || byte == '-';
}

/* Append the byte at @text, with a backslash if it is one of @special. */
static void quote_byte(Quoter *quoter, const char *text, const char *special)
{
    GString *dot = quoter->dot;
    if (dot->len - quoter->piece_start > PIECE_BYTES && (*text & 0xC0) != 0x80)
        quoter->piece_start = g_string_append(dot, "\" + \"")->len;
    if (is_plain(*text))
        g_string_append_c(dot, *text);
    else if (*text == '&' && starts_entity(text))
        g_string_append(dot, "&amp;");
    else if (*text == '\n' || *text == '\r' || *text == '\t')
        g_string_append_printf(dot, "&#%d;", *text);
    else if (g_ascii_iscntrl(*text))
        g_string_append(dot, "\xEF\xBF\xBD"); /* XML has no way to write it */
    else
        g_string_append_c(strchr(special, *text) ? g_string_append_c(dot, '\\') : dot, *text);
}

void dot_append_text(GString *dot, const char *text)
{
    Quoter quoter = open_quote(dot);
    size_t plain = 0;
    while (plain < PIECE_BYTES && is_plain(text[plain]))
        plain++;
    g_string_append_len(dot, text, (gssize)plain);
    g_autofree char *rest = text[plain] ? valid_text(text + plain) : NULL;
    for (const char *at = rest; at && *at; at++)
        quote_byte(&quoter, at, "\\\"");
    g_string_append_c(dot, '"');
}

void dot_append_lines(GString *dot, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    for (char **line = lines; *line; line++)
        dot_append_text(g_string_append(dot, line == lines ? "" : " + \"\\n\" + "), *line);
}

typedef enum { BREAK_NONE, BREAK_BEFORE, BREAK_AFTER } Break;

/* @used bytes are on this line and @left, the one at @at included, are still to come. */
static Break find_break(const char *at, size_t used, size_t left, size_t width)
{
    if (used <= width)
        return BREAK_NONE;
    bool long_rest = left > width / 3;
    if (long_rest && strchr(" \\_/<({[:=-+@%#~?$", *at) && !(*at == ':' && at[-1] == ':'))
        return BREAK_BEFORE;
    if (used > width + width / 3 && left > 1 + width / 4 && !g_ascii_isupper(*at) &&
        g_ascii_isupper(at[1]))
        return BREAK_AFTER;
    if (long_rest && strchr(">]),:;|", *at) && !(*at == ':' && at[1] == ':'))
        return BREAK_AFTER;
    return BREAK_NONE;
}

void dot_append_label(GString *dot, const char *text, unsigned width)
{
    g_autofree char *valid = valid_text(text);
    Quoter quoter = open_quote(dot);
    size_t used = 0, left = strlen(valid), target = width;
    for (const char *at = valid; *at; at++, left--) {
        Break place = find_break(at, used, left, target);
        if (place == BREAK_BEFORE)
            g_string_append(dot, "\\l");
        quote_byte(&quoter, at, "\\\"<>|{}");
        if (place == BREAK_AFTER)
            g_string_append(dot, "\\l");
        if (place != BREAK_NONE)
            target = (target + used + 1) / 2;
        used = place == BREAK_NONE ? used + 1 : place == BREAK_BEFORE;
    }
    g_string_append_c(dot, '"');
}

typedef struct {
    char name[sizeof "Node4294967295"];
    bool written;
    unsigned edges_done;
} NodeState;

typedef struct {
    GString *dot;
    const View *view;
    NodeState *nodes;
    unsigned *path;
    unsigned edge_number;
} Writer;

/* A view without a root file says in its tooltips what its nodes are. */
static char *alt_of(const View *view, const ViewNode *node)
{
    return view->name && node->link.tooltip ? g_strdup(node->link.tooltip) : node_alt(node);
}

static Anchor anchor_of(const View *view, const ViewNode *node)
{
    if (!node->link.chosen)
        return node_anchor(view, node);
    return (Anchor){g_strdup(node->link.url),
                    node->link.tooltip ? g_strdup(node->link.tooltip) : node_alt(node)};
}

static void write_node(Writer *writer, unsigned position)
{
    const View *view = writer->view;
    const ViewNode *node = view_node(view, position);
    GString *dot = writer->dot;
    Anchor anchor = anchor_of(view, node);
    g_string_append(g_string_append(dot, "  "), writer->nodes[position].name);
    view->look->node(g_string_append(dot, " ["), view, node, &anchor);
    if (view->options->map_style == MAP_HTML && anchor.url) {
        g_autofree char *alt = alt_of(view, node);
        dot_append_text(g_string_append(dot, ",alt="), alt);
    }
    g_string_append(dot, "];\n");
    g_free(anchor.url);
    g_free(anchor.tooltip);
    writer->nodes[position].written = true;
}

static void write_edge(Writer *writer, unsigned from, const ViewEdge *edge)
{
    const View *view = writer->view;
    GString *dot = writer->dot;
    g_string_append(g_string_append(dot, "  "),
                    writer->nodes[edge->upwards ? edge->to : from].name);
    g_string_append(g_string_append(dot, " -> "),
                    writer->nodes[edge->upwards ? from : edge->to].name);
    view->look->edge(g_string_append(dot, " ["), view, view_node(view, from), edge,
                     ++writer->edge_number);
    if (edge->link.url)
        dot_append_text(g_string_append(dot, ",URL="), edge->link.url);
    if (edge->link.tooltip)
        dot_append_text(g_string_append(dot, ",tooltip="), edge->link.tooltip);
    if (edge->link.url && edge->link.tooltip && view->options->map_style == MAP_HTML)
        dot_append_text(g_string_append(dot, ",alt="), edge->link.tooltip);
    g_string_append(dot, "];\n");
}

/* Depth-first: each edge is followed at once by the statements of its target, if that is new. */
static void write_from(Writer *writer, unsigned start)
{
    write_node(writer, writer->path[0] = start);
    for (unsigned depth = 1; depth;) {
        unsigned position = writer->path[depth - 1];
        const ViewNode *from = view_node(writer->view, position);
        if (writer->nodes[position].edges_done == from->edge_count) {
            depth--;
            continue;
        }
        const ViewEdge *edge = view_edge(writer->view, from, writer->nodes[position].edges_done++);
        write_edge(writer, position, edge);
        if (!writer->nodes[edge->to].written)
            write_node(writer, writer->path[depth++] = edge->to);
    }
}

char *view_to_dot(const View *view)
{
    g_autofree NodeState *nodes = g_new0(NodeState, view->nodes->len);
    g_autofree unsigned *path = g_new0(unsigned, view->nodes->len);
    GString *dot = g_string_sized_new(128 * (view->nodes->len + view->edges->len));
    Writer writer = {dot, view, nodes, .path = path};
    for (unsigned i = 0; i < view->nodes->len; i++)
        g_snprintf(nodes[i].name, sizeof nodes[i].name, "Node%u", view_node(view, i)->number);
    view->look->header(dot, view);
    if (view->options->map_style == MAP_HTML) {
        g_autofree char *name = view->name ? g_strdup(view->name) : map_name(view);
        g_string_append_printf(dot, "  graph [map_style=html,map_name=\"%s\"];\n", name);
    }
    for (unsigned i = 0; i < view->nodes->len; i++)
        if (!nodes[i].written)
            write_from(&writer, i);
    return g_string_free(g_string_append(dot, "}\n"), false);
}
