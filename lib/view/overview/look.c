/*
 * The overview's look, in light and dark. Every line and border has 3:1 contrast, and text 4.5:1.
 */
#include "overview.h"
#include "view/links.h"

enum { CONDITION_LENGTH = 22 };

typedef struct {
    const char *light, *dark;
} Colour;

static const Colour paper = {"#ffffff", "#14181f"}, ink = {"#1b2230", "#e8ecf2"},
                    line = {"#667085", "#98a2b3"}, blue = {"#1f56b3", "#8ab4f8"},
                    pale_blue = {"#dfeafc", "#1d3357"}, sand = {"#fbf0d5", "#3d331b"},
                    red = {"#c4262e", "#ff8a8a"};

static void append_colour(GString *dot, const char *attribute, Colour colour)
{
    g_string_append_printf(dot, ",%s=\"%s\",dark_%s=\"%s\"", attribute, colour.light, attribute,
                           colour.dark);
}

static void write_header(GString *dot, const View *view)
{
    g_autofree char *name = map_name(view);
    g_string_append_printf(dot, "digraph \"%s\"\n", name);
    g_string_append_printf(dot, "{\n  graph [rankdir=%s,nodesep=0.13,ranksep=0.4,pad=0.08",
                           view->sideways ? "LR" : "TB");
    append_colour(dot, "bgcolor", paper);
    g_string_append(dot, "];\n  node [fontname=\"Helvetica\",fontsize=10,shape=box,style=filled,"
                         "height=0.25,width=0.4,margin=\"0.08,0.04\"");
    append_colour(dot, "color", line);
    append_colour(dot, "fillcolor", paper);
    append_colour(dot, "fontcolor", ink);
    g_string_append_printf(dot,
                           "];\n  edge [fontname=\"Helvetica\",fontsize=9,arrowsize=0.7,dir=%s",
                           view->direction == INCLMAP_INCLUDED_BY ? "back" : "forward");
    append_colour(dot, "color", line);
    append_colour(dot, "fontcolor", ink);
    g_string_append(dot, "];\n");
}

static void append_lines(GString *dot, const char *label)
{
    g_auto(GStrv) lines = g_strsplit(label, "\n", 0);
    for (char **text = lines; *text; text++)
        dot_append_text(g_string_append(dot, text == lines ? "label=" : " + \"\\n\" + "), *text);
}

static void write_node(GString *dot, const View *view G_GNUC_UNUSED, const ViewNode *node,
                       const Anchor *anchor)
{
    bool outside = node->role == NODE_SYSTEM || (node->file && node->file->unresolved);
    append_lines(dot, node->label);
    if (node->role == NODE_ROOT) {
        append_colour(dot, "fillcolor", blue);
        append_colour(dot, "fontcolor", paper);
    } else if (outside) {
        g_string_append(dot, node->flags & INCLUDE_NOT_FOUND ? ",style=\"filled,dashed\""
                                                             : ",style=\"filled,rounded\"");
    } else if (node->members) {
        g_string_append(dot, node->role == NODE_FOLDER ? ",shape=tab" : "");
        append_colour(dot, "fillcolor", sand);
    }
    if (node->file && node->direct)
        append_colour(dot, "fillcolor", pale_blue);
    if (node->in_cycle)
        append_colour(g_string_append(dot, ",penwidth=2"), "color", red);
    else if (node->file && node->depth <= 1)
        append_colour(dot, "color", blue);
    if (anchor->url)
        dot_append_text(g_string_append(dot, ",URL="), anchor->url);
    const char *name = node->file ? file_label(node->file) : node->label;
    dot_append_text(g_string_append(dot, ",tooltip="), anchor->tooltip ? anchor->tooltip : name);
}

static void append_condition(GString *dot, const Include *include)
{
    g_autofree char *text = g_utf8_make_valid(include->condition ? include->condition : "", -1);
    bool cut = g_utf8_strlen(text, -1) > CONDITION_LENGTH;
    if (cut)
        *g_utf8_offset_to_pointer(text, CONDITION_LENGTH - 1) = '\0';
    const char *doubt = *text ? " ?" : "?";
    g_autofree char *label = g_strconcat(" ", text, cut ? "…" : "",
                                         include->flags & INCLUDE_UNDECIDED ? doubt : "", NULL);
    dot_append_text(g_string_append(dot, ",label="), label);
}

static void write_edge(GString *dot, const View *view, const ViewNode *from, const ViewEdge *edge,
                       unsigned number G_GNUC_UNUSED)
{
    const Include *include = edge->include;
    bool conditional = include && (include->condition || include->flags & INCLUDE_UNDECIDED);
    g_string_append(dot, !include ? "style=dotted" : conditional ? "style=dashed" : "style=solid");
    if (include && include->flags & INCLUDE_IMPORT)
        g_string_append(dot, ",arrowhead=empty,arrowtail=empty,arrowsize=1.2");
    if (shows_condition(view, from, edge))
        append_condition(dot, include);
    if (edge->in_cycle && view->steps.mark_cycles)
        append_colour(g_string_append(dot, ",penwidth=2"), "color", red);
}

const Look readable_look = {.header = write_header, .node = write_node, .edge = write_edge};
