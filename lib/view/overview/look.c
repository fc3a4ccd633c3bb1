/* The overview's look. Its classes let a page style an SVG picture. */
#include "colours.h"
#include "overview.h"
#include "view/links.h"

enum { PIXELS_PER_INCH = 96 };

/* dot packs the ranks into `size`, and scales the picture down if a font is wider than we think. */
static void append_column(GString *dot, const View *view)
{
    guint64 thousandths = (guint64)view->column * 1000 / PIXELS_PER_INCH;
    g_string_append_printf(dot, ",size=\"%u.%03u,1000\"%s", (unsigned)(thousandths / 1000),
                           (unsigned)(thousandths % 1000), view->sideways ? "" : ",ratio=compress");
}

/* Whatever is made from the DOT text and the lists together is then redone when either changes. */
static void append_digest_of_lists(GString *dot, const View *view)
{
    g_autofree char *digest =
        g_compute_checksum_for_string(G_CHECKSUM_MD5, overview_lists(view), -1);
    g_string_append_printf(dot, "  // lists %s\n", digest);
}

static void write_header(GString *dot, const View *view)
{
    g_autofree char *name = map_name(view);
    g_string_append_printf(dot, "digraph \"%s\"\n{\n", name);
    if (view->options->file_lists)
        append_digest_of_lists(dot, view);
    g_string_append_printf(dot, "  graph [rankdir=%s,nodesep=0.125,ranksep=0.375,pad=0.08",
                           view->sideways ? "LR" : "TB");
    if (view->column)
        append_column(dot, view);
    append_readable_defaults(dot, view->caption);
    g_string_append(dot, "  edge [arrowsize=0.7,dir=");
    g_string_append(dot, view->direction == INCLMAP_INCLUDED_BY ? "back" : "forward");
    append_colour(dot, "color", COLOUR_LINE);
    g_string_append(dot, "];\n");
}

static const char *node_kind(const ViewNode *node)
{
    if (node->file && node->file->unresolved)
        return node->flags & INCLUDE_NOT_FOUND ? "missing" : "system";
    if (node->file)
        return node->role == NODE_ROOT ? "root" : "file";
    return node->role == NODE_SYSTEM ? "system" : node->folder ? "folder folded" : "more folded";
}

static void append_node_style(GString *dot, const ViewNode *node)
{
    g_string_append(g_string_append(dot, ",class=\""), node_kind(node));
    g_string_append(dot, node->file && node->direct ? " direct" : "");
    g_string_append(dot, node->conditional ? " conditional" : "");
    g_string_append(dot, node->in_cycle ? " cycle\"" : "\"");
    if (node->role == NODE_ROOT) {
        append_colour(dot, "fillcolor", COLOUR_BLUE);
        append_colour(dot, "fontcolor", COLOUR_PAPER);
    } else if (node->role == NODE_SYSTEM || (node->file && node->file->unresolved)) {
        g_string_append(dot, node->flags & INCLUDE_NOT_FOUND ? ",style=\"filled,dashed\""
                                                             : ",style=\"filled,rounded\"");
    } else if (!node->file) {
        g_string_append(dot, node->role == NODE_FOLDER ? ",shape=tab" : "");
        append_colour(dot, "fillcolor", COLOUR_SAND);
    }
    if (node->file && node->direct)
        append_colour(dot, "fillcolor", COLOUR_PALE_BLUE);
    if (node->in_cycle)
        append_colour(g_string_append(dot, ",penwidth=1.5"), "color", COLOUR_PURPLE);
    else if (node->file && node->depth <= 1)
        append_colour(dot, "color", COLOUR_BLUE);
}

static void write_node(GString *dot, const View *view G_GNUC_UNUSED, const ViewNode *node,
                       const Anchor *anchor)
{
    dot_append_lines(g_string_append(dot, "label="), node->label);
    append_node_style(dot, node);
    if (anchor->url)
        dot_append_text(g_string_append(dot, ",URL="), anchor->url);
    const char *name = node->file ? file_label(node->file) : node->label;
    dot_append_text(g_string_append(dot, ",tooltip="), anchor->tooltip ? anchor->tooltip : name);
}

static void append_length(GString *dot, const View *view, const ViewNode *from,
                          const ViewEdge *edge)
{
    int length = (int)view_node(view, edge->to)->rank - (int)from->rank;
    if (ABS(length) > 1)
        g_string_append_printf(dot, ",minlen=%d", ABS(length));
    if (edge->upwards)
        g_string_append(dot, view->direction == INCLMAP_INCLUDES ? ",dir=back" : ",dir=forward");
}

static void write_edge(GString *dot, const View *view, const ViewNode *from, const ViewEdge *edge,
                       unsigned number G_GNUC_UNUSED)
{
    const Include *include = edge->include;
    bool dashed = is_conditional(include);
    bool import = include && include->flags & INCLUDE_IMPORT;
    bool cycle = edge->in_cycle && view->steps.mark_cycles;
    g_string_append(dot, !include ? "style=dotted" : dashed ? "style=dashed" : "style=solid");
    if (!include || dashed || import || cycle) {
        g_autofree char *classes =
            g_strconcat(include ? "" : " indirect", dashed ? " conditional" : "",
                        import ? " import" : "", cycle ? " cycle" : "", NULL);
        dot_append_text(g_string_append(dot, ",class="), classes + 1);
    }
    if (import)
        g_string_append(dot, ",arrowhead=empty,arrowtail=empty,arrowsize=1.2");
    if (cycle)
        append_colour(g_string_append(dot, ",penwidth=1.5"), "color", COLOUR_PURPLE);
    if (view->column)
        append_length(dot, view, from, edge);
}

const Look readable_look = {.header = write_header, .node = write_node, .edge = write_edge};
