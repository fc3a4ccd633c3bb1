/* An overview's key, as HTML. It has a row for each kind of box and arrow in that one picture. */
#include "colours.h"
#include "overview.h"

typedef enum {
    SIGN_ROOT,
    SIGN_DIRECT,
    SIGN_INDIRECT,
    SIGN_FOLDED,
    SIGN_PLUS,
    SIGN_SYSTEM,
    SIGN_MISSING,
    SIGN_CYCLE,
    SIGN_INCLUDE,
    SIGN_CONDITIONAL,
    SIGN_IMPORT,
    SIGN_DOTTED,
    SIGN_COUNT
} Sign;

#define BOX(more) "rect x='1' y='1' width='26' height='12'" more
#define ARROW(more) "path d='M1 7H19m0-3l8 3-8 3z'" more

static const struct {
    const char *shape; /* an SVG element's name and attributes; NULL if @name stands for itself */
    Colour stroke, fill;
    const char *name;
    const char *meanings[2]; /* by direction; the second is NULL if it is the same */
} signs[SIGN_COUNT] = {
    {BOX(""), COLOUR_BLUE, COLOUR_BLUE, "Solid blue box", {"This file"}},
    {BOX(""),
     COLOUR_BLUE,
     COLOUR_PALE_BLUE,
     "Tinted blue box",
     {"A file that it includes directly", "A file that includes it directly"}},
    {BOX(""),
     COLOUR_LINE,
     COLOUR_PAPER,
     "Plain box",
     {"A file that it includes through others", "A file that includes it through others"}},
    {BOX(""),
     COLOUR_LINE,
     COLOUR_SAND,
     "Sand box",
     {"Several files, folded into one box with only its main arrows. Select it to list them."}},
    {NULL,
     COLOUR_INK,
     COLOUR_INK,
     "+3",
     {"That file includes 3 of the folded files", "3 of the folded files include that file"}},
    {BOX(" rx='5'"), COLOUR_LINE, COLOUR_PAPER, "Round box", {"Headers from outside the project"}},
    {BOX(" stroke-dasharray='4 3'"),
     COLOUR_LINE,
     COLOUR_PAPER,
     "Dashed box",
     {"Not found, or several files fit"}},
    {BOX(" stroke-width='2'"), COLOUR_PURPLE, COLOUR_PAPER, "Purple", {"Part of an include cycle"}},
    {ARROW(""), COLOUR_LINE, COLOUR_LINE, "Arrow", {"Includes"}},
    {ARROW(" stroke-dasharray='5 3'"),
     COLOUR_LINE,
     COLOUR_LINE,
     "Dashed arrow",
     {"Includes under a condition. Point at the box to read it."}},
    {ARROW(""), COLOUR_LINE, COLOUR_PAPER, "Hollow arrow", {"Imports"}},
    {ARROW(" stroke-dasharray='1 3'"),
     COLOUR_LINE,
     COLOUR_LINE,
     "Dotted arrow",
     {"Includes directly or through others"}},
};

static Sign node_sign(const ViewNode *node)
{
    if (node->role == NODE_ROOT)
        return SIGN_ROOT;
    if (!node->file)
        return node->role == NODE_SYSTEM ? SIGN_SYSTEM : SIGN_FOLDED;
    if (node->file->unresolved)
        return node->flags & INCLUDE_NOT_FOUND ? SIGN_MISSING : SIGN_SYSTEM;
    return node->direct ? SIGN_DIRECT : SIGN_INDIRECT;
}

static void find_signs(const View *view, bool used[SIGN_COUNT])
{
    for (unsigned i = 0; i < view->nodes->len; i++) {
        const ViewNode *node = view_node(view, i);
        used[node_sign(node)] = true;
        used[SIGN_PLUS] |= node->role == NODE_FILE && node->left_out;
        used[SIGN_CYCLE] |= node->in_cycle;
    }
    for (unsigned i = 0; i < view->edges->len; i++) {
        const Include *include = g_array_index(view->edges, ViewEdge, i).include;
        used[SIGN_INCLUDE] |= is_plain_include(include);
        used[SIGN_CONDITIONAL] |= is_conditional(include);
        used[SIGN_IMPORT] |= include && include->flags & INCLUDE_IMPORT;
        used[SIGN_DOTTED] |= !include;
    }
}

/* It is an <img>, so that a theme that darkens the picture does the same to it. */
static void append_swatch(GString *html, Sign sign)
{
    g_autofree char *svg = g_strdup_printf(
        "<svg xmlns='http://www.w3.org/2000/svg' width='28' height='14'>"
        "<%s stroke='%s' fill='%s'/></svg>",
        signs[sign].shape, colour_in_light(signs[sign].stroke), colour_in_light(signs[sign].fill));
    g_string_append(html, "<img src=\"data:image/svg+xml,");
    g_string_append_uri_escaped(html, svg, "'/:=", false);
    g_string_append_printf(html, "\" width=\"28\" height=\"14\" alt=\"%s:\"/>", signs[sign].name);
}

void overview_append_key(GString *html, const View *view)
{
    bool used[SIGN_COUNT] = {false};
    find_signs(view, used);
    g_string_append(html, "<details class=\"inclmap-key\"><summary>Key</summary>\n"
                          "<ul style=\"list-style:none\">\n");
    for (Sign sign = 0; sign < SIGN_COUNT; sign++) {
        if (!used[sign])
            continue;
        g_string_append(html, "<li>");
        if (signs[sign].shape)
            append_swatch(html, sign);
        else
            g_string_append_printf(html, "<b>%s</b>", signs[sign].name);
        const char *meaning = signs[sign].meanings[view->direction];
        g_string_append_printf(html, " %s%s</li>\n", meaning ? meaning : signs[sign].meanings[0],
                               sign == SIGN_INCLUDE && view->steps.reduce
                                   ? ". An arrow is left out where a longer way says the same."
                                   : "");
    }
    g_string_append(html, "</ul></details>\n");
}
