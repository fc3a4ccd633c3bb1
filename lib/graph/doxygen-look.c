/* Doxygen's look, to the byte: its .md5 files are sums of this text. */
#include <string.h>

#include "dot.h"

/* Doxygen escapes the name as XML. DOT has no escape for a backslash, so that is an entity too. */
static void append_graph_name(GString *dot, const char *label)
{
    g_autofree char *valid = g_utf8_make_valid(label, -1);
    g_autofree char *markup = g_markup_escape_text(valid, -1);
    g_autoptr(GString) name = g_string_new(markup);
    g_string_replace(name, "\\", "&#92;", 0);
    if (name->str[0] == '%') /* Graphviz would take it for a generated name */
        g_string_replace(name, "%", "&#37;", 1);
    g_string_append_printf(dot, "digraph \"%s\"\n", name->str);
}

static void write_header(GString *dot, const View *view)
{
    append_graph_name(dot, view_node(view, 0)->label);
    g_string_append(dot, "{\n // LATEX_PDF_SIZE\n"
                         "  edge [fontname=\"Helvetica\",fontsize=\"10\","
                         "labelfontname=\"Helvetica\",labelfontsize=\"10\"];\n"
                         "  node [fontname=\"Helvetica\",fontsize=\"10\",shape=record];\n");
}

static void write_node(GString *dot, const View *view, const ViewNode *node, const Anchor *anchor)
{
    bool root = node->role == NODE_ROOT;
    dot_append_label(g_string_append(dot, "label="), node->label,
                     view->options->doxygen.wrap_threshold);
    g_string_append(dot, ",height=0.2,width=0.4,color=\"");
    g_string_append(dot, node->truncated || node->members ? "red"
                         : root || anchor->url            ? "black"
                                                          : "grey75");
    g_string_append(dot, root ? "\", fillcolor=\"grey75\", style=\"filled\", fontcolor=\"black\""
                              : "\", fillcolor=\"white\", style=\"filled\"");
    if (anchor->url)
        dot_append_text(g_string_append(dot, ",URL="), anchor->url);
    dot_append_text(g_string_append(dot, ",tooltip="), anchor->tooltip ? anchor->tooltip : " ");
}

static void write_edge(GString *dot, const View *view, const ViewNode *from G_GNUC_UNUSED,
                       const ViewEdge *edge G_GNUC_UNUSED, unsigned number G_GNUC_UNUSED)
{
    if (view->direction == INCLMAP_INCLUDED_BY)
        g_string_append(dot, "dir=\"back\",");
    g_string_append(
        dot, "color=\"midnightblue\",fontsize=\"10\",style=\"solid\",fontname=\"Helvetica\"");
}

const Look doxygen_look = {.header = write_header, .node = write_node, .edge = write_edge};
