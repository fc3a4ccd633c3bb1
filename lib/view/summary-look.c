/* The look of the views that have no root file: folder graphs, and the picture of a change. */
#include "dot.h"
#include "view/overview/colours.h"

static void write_header(GString *dot, const View *view)
{
    enum { FEW_NODES = 16 }; /* more must stand closer to fit a screen */
    g_string_append_printf(
        dot, "digraph \"%s\"\n{\n  graph [rankdir=%s,nodesep=%s,ranksep=0.3,pad=0.08", view->name,
        view->sideways ? "LR" : "TB", view->nodes->len > FEW_NODES ? "0.11" : "0.2");
    append_readable_defaults(dot, view->caption);
    g_string_append(dot, "  edge [fontname=\"Helvetica\",fontsize=9,arrowsize=0.7");
    append_colour(dot, "color", COLOUR_LINE);
    append_colour(dot, "fontcolor", COLOUR_INK);
    g_string_append(dot, "];\n");
}

static void write_node(GString *dot, const View *view, const ViewNode *node, const Anchor *anchor)
{
    bool outside = node->outside || (node->file && node->file->unresolved);
    const char *class = outside                        ? "outside"
                        : node->file                   ? "file"
                        : node->role == NODE_OWN_FILES ? "files"
                                                       : "folder";
    g_autoptr(GString) label = g_string_new(node->label);
    if (view->sideways && node->folders) /* height is what a sideways graph is short of */
        g_string_replace(label, "\n", "   ", 0);
    dot_append_lines(g_string_append(dot, "label="), label->str);
    g_string_append_printf(dot, ",class=\"%s%s\"", class, node->in_cycle ? " cycle" : "");
    if (outside)
        g_string_append(dot, ",style=\"filled,rounded\"");
    else if (node->folders)
        append_colour(g_string_append(dot, node->role == NODE_OWN_FILES ? "" : ",shape=tab"),
                      "fillcolor", COLOUR_SAND);
    if (node->in_cycle)
        append_colour(g_string_append(dot, ",penwidth=2"), "color", COLOUR_PURPLE);
    if (anchor->url)
        dot_append_text(g_string_append(dot, ",URL="), anchor->url);
    if (anchor->tooltip)
        dot_append_text(g_string_append(dot, ",tooltip="), anchor->tooltip);
}

static void write_edge(GString *dot, const View *view, const ViewNode *from, const ViewEdge *edge,
                       unsigned number G_GNUC_UNUSED)
{
    static const char *const marks[] = {"", " break", " added", " removed"};
    bool dashed = edge->mark == EDGE_BREAKS_CYCLE || edge->mark == EDGE_REMOVED;
    g_autofree char *classes = g_strconcat(edge->in_cycle ? "cycle" : "", marks[edge->mark], NULL);
    g_string_append_printf(dot, "class=\"%s\",style=%s%s", g_strchug(classes),
                           dashed ? "dashed" : "solid", edge->upwards ? ",dir=back" : "");
    /* Eight times the includes make an arrow inside the folder half a point wider. */
    bool outside = from->outside || view_node(view, edge->to)->outside;
    unsigned halves = outside ? 2 : 2 + MIN(g_bit_storage(edge->weight) - 1, 12) / 3;
    if (view->kind == VIEW_FOLDERS)
        g_string_append_printf(dot, ",label=\" %u\",penwidth=%u.%u", edge->weight, halves / 2,
                               halves % 2 * 5);
    else if (edge->mark != EDGE_PLAIN)
        g_string_append_printf(dot, ",label=\" %s\",penwidth=2",
                               edge->mark == EDGE_ADDED ? "+" : "−");
    if (edge->mark != EDGE_PLAIN) {
        append_colour(dot, "color", edge->mark == EDGE_ADDED ? COLOUR_GREEN : COLOUR_RED);
        append_colour(dot, "fontcolor", edge->mark == EDGE_ADDED ? COLOUR_GREEN : COLOUR_RED);
    } else if (edge->in_cycle) {
        append_colour(dot, "color", COLOUR_PURPLE);
    }
}

const Look summary_look = {.header = write_header, .node = write_node, .edge = write_edge};
