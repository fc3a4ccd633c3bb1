/* Doxygen's look, to the byte: its .md5 files are sums of this text. */
#include <string.h>

#include "dot.h"
#include "index/text.h"
#include "view/overview/reach.h"

/* The versions that brought boxes in lighter colours, and ids on nodes and edges. */
#define BOXES DOXYGEN_VERSION(1, 9, 5)
#define IDS DOXYGEN_VERSION(1, 9, 7)

typedef enum { KIND_ROOT, KIND_LINKED, KIND_UNLINKED, KIND_TRUNCATED, KIND_MISSING } Kind;

/* By Kind: before BOXES, and from it. */
static const struct {
    const char *border, *fill;
} colours[][2] = {
    {{"black", "grey75"}, {"gray40", "grey60"}},          {{"black", "white"}, {"grey40", "white"}},
    {{"grey75", "white"}, {"grey60", "#E0E0E0"}},         {{"red", "white"}, {"red", "#FFF0F0"}},
    {{"darkorange3", "white"}, {"darkorange3", "white"}},
};

/* Append the strings up to a NULL. */
G_GNUC_NULL_TERMINATED static void append(GString *dot, ...)
{
    va_list parts;
    va_start(parts, dot);
    for (const char *part; (part = va_arg(parts, const char *));)
        g_string_append(dot, part);
    va_end(parts);
}

/* Doxygen escapes names as XML. DOT has no escape for a backslash, so that is an entity too. */
static void append_markup(GString *dot, const char *before, const char *label, const char *after)
{
    g_autofree char *valid = valid_text(label);
    g_autofree char *markup = g_markup_escape_text(valid, -1);
    g_autoptr(GString) name = g_string_new(markup);
    g_string_replace(name, "\\", "&#92;", 0);
    if (name->str[0] == '%') /* Graphviz would take it for a generated name */
        g_string_replace(name, "%", "&#37;", 1);
    append(dot, before, name->str, after, NULL);
}

static void append_font_name(GString *dot, const char *before, const DoxygenOptions *options)
{
    dot_append_text(g_string_append(dot, before),
                    options->font_name ? options->font_name : "Helvetica");
}

static void append_font_size(GString *dot, const char *before, const DoxygenOptions *options)
{
    dot_append_text(g_string_append(dot, before), options->font_size ? options->font_size : "10");
}

static void append_record_defaults(GString *dot, const DoxygenOptions *options)
{
    append_font_name(dot, "  edge [fontname=", options);
    append_font_size(dot, ",fontsize=", options);
    append_font_name(dot, ",labelfontname=", options);
    append_font_size(dot, ",labelfontsize=", options);
    append_font_name(dot, "];\n  node [fontname=", options);
    append_font_size(dot, ",fontsize=", options);
    g_string_append(dot, ",shape=record];\n");
}

/* Give @key the @value, if there is one, in the attribute list @list. */
static void override(GString *list, const char *key, const char *value)
{
    if (!value)
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    if (value[strspn(value, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_")])
        dot_append_text(text, value);
    else
        g_string_append(text, value);
    g_autofree char *pattern = g_strconcat(key, "\\s*=(\\s*(\"[^\"]*\"|[^,; ]*))", NULL);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int start, end;
    if (g_regex_match(regex, list->str, 0, &match) &&
        g_match_info_fetch_pos(match, 1, &start, &end))
        g_string_insert(g_string_erase(list, start, end - start), start, text->str);
    else
        append(list, ",", key, "=", text->str, NULL);
}

/* The older font settings still count, and win. */
static void append_box_defaults(GString *dot, const DoxygenOptions *options)
{
    g_autoptr(GString) common = g_string_new(options->common_attr);
    g_autoptr(GString) edge = g_string_new(options->edge_attr);
    override(common, "fontname", options->font_name);
    override(common, "fontsize", options->font_size);
    override(edge, "labelfontname", options->font_name);
    override(edge, "labelfontsize", options->font_size);
    append(dot, "  edge [", common->str, ",", edge->str, "];\n", NULL);
    append(dot, "  node [", common->str, ",", options->node_attr, "];\n", NULL);
}

static void write_header(GString *dot, const View *view)
{
    const DoxygenOptions *options = &view->options->doxygen;
    bool boxes = doxygen_is_from(options, BOXES);
    append_markup(dot, "digraph \"", view_node(view, 0)->label, "\"\n{\n");
    append(dot, options->interactive_svg ? " // INTERACTIVE_SVG=YES\n" : "", " // LATEX_PDF_SIZE\n",
           boxes || options->transparent ? "  bgcolor=\"transparent\";\n" : "", NULL);
    if (boxes)
        append_box_defaults(dot, options);
    else
        append_record_defaults(dot, options);
}

/* The set of unresolved Files that some include has failed to find. */
static void *find_missing(inclmap_index *index)
{
    GHashTable *missing = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < index->lines->len; i++) {
        const IncludeLine *line = index->lines->pdata[i];
        if (line->to->unresolved && line->flags & INCLUDE_NOT_FOUND)
            g_hash_table_add(missing, line->to);
    }
    return missing;
}

/* Elsewhere the same spelling may be a system header, so only this graph's includes count. */
static bool is_missing(const View *view, const ViewNode *node)
{
    GHashTable *missing =
        index_table(node->file->index, "missing", find_missing, (GDestroyNotify)g_hash_table_unref);
    if (!g_hash_table_contains(missing, node->file))
        return false;
    for (unsigned i = 0; i < view->edges->len; i++) {
        const Include *include = g_array_index(view->edges, ViewEdge, i).include;
        if (include && include->file == node->file && include->flags & INCLUDE_NOT_FOUND)
            return true;
    }
    return false;
}

static Kind kind_of(const View *view, const ViewNode *node, const Anchor *anchor)
{
    if (node->role == NODE_ROOT)
        return KIND_ROOT;
    if (node->truncated || node->members)
        return KIND_TRUNCATED;
    if (anchor->url)
        return KIND_LINKED;
    return view->options->doxygen.mark_missing && is_missing(view, node) ? KIND_MISSING
                                                                         : KIND_UNLINKED;
}

static void append_label(GString *dot, const char *label, Kind kind, const DoxygenOptions *options)
{
    bool borderless = doxygen_is_from(options, BOXES) && strstr(options->node_attr, "shape=plain");
    if (borderless && kind == KIND_ROOT)
        append_markup(dot, "label=<<b>", label, "</b>>");
    else if (borderless && kind == KIND_TRUNCATED)
        append_markup(dot, "label=<<i>", label, "</i>>");
    else
        dot_append_label(g_string_append(dot, "label="), label, options->wrap_threshold);
}

static void write_node(GString *dot, const View *view, const ViewNode *node, const Anchor *anchor)
{
    const DoxygenOptions *options = &view->options->doxygen;
    bool boxes = doxygen_is_from(options, BOXES);
    Kind kind = kind_of(view, node, anchor);
    if (doxygen_is_from(options, IDS))
        g_string_append_printf(dot, "id=\"Node%06u\",", node->number);
    append_label(dot, node->label, kind, options);
    append(dot, ",height=0.2,width=0.4,color=\"", colours[kind][boxes].border, "\"", NULL);
    if (boxes || !options->transparent || kind == KIND_ROOT || kind == KIND_MISSING)
        append(dot, ", fillcolor=\"", colours[kind][boxes].fill, "\", style=\"filled",
               kind == KIND_MISSING ? ",dashed\"" : "\"", NULL);
    if (kind == KIND_ROOT)
        g_string_append(dot, ", fontcolor=\"black\"");
    if (anchor->url)
        dot_append_text(g_string_append(dot, ",URL="), anchor->url);
    dot_append_text(g_string_append(dot, ",tooltip="), anchor->tooltip ? anchor->tooltip : " ");
}

/* What Doxygen has no look for: a hollow arrow for an import, and the condition. */
static void append_marks(GString *dot, const Include *include, const DoxygenOptions *options)
{
    if (include->flags & INCLUDE_IMPORT)
        g_string_append(dot, ",arrowhead=\"empty\",arrowtail=\"empty\"");
    if (include->condition)
        dot_append_label(g_string_append(dot, ",fontcolor=\"grey45\",label="), include->condition,
                         options->wrap_threshold);
}

static void write_edge(GString *dot, const View *view, const ViewNode *from, const ViewEdge *edge,
                       unsigned number)
{
    const DoxygenOptions *options = &view->options->doxygen;
    bool boxes = doxygen_is_from(options, BOXES), ids = doxygen_is_from(options, IDS);
    if (ids)
        g_string_append_printf(dot, "id=\"edge%u_Node%06u_Node%06u\",", number, from->number,
                               view_node(view, edge->to)->number);
    if (view->direction == INCLMAP_INCLUDED_BY)
        g_string_append(dot, "dir=\"back\",");
    if (boxes)
        g_string_append(dot, "color=\"steelblue1\"");
    else
        append_font_size(dot, "color=\"midnightblue\",fontsize=", options);
    bool plain = !edge->include || is_plain_include(edge->include);
    append(dot, plain ? ",style=\"solid\"" : ",style=\"dashed\"", ids ? ",tooltip=\" \"" : "",
           NULL);
    if (!boxes)
        append_font_name(dot, ",fontname=", options);
    if (!plain)
        append_marks(dot, edge->include, options);
}

const Look doxygen_look = {.header = write_header, .node = write_node, .edge = write_edge};
