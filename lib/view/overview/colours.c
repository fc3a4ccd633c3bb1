#include "colours.h"

#include "view/dot.h"

static const struct {
    const char *light, *dark;
} colours[] = {
    [COLOUR_PAPER] = {"#ffffff", "#14181f"},     [COLOUR_INK] = {"#1b2230", "#e8ecf2"},
    [COLOUR_LINE] = {"#667085", "#98a2b3"},      [COLOUR_BLUE] = {"#1f56b3", "#8ab4f8"},
    [COLOUR_PALE_BLUE] = {"#d2e2fb", "#1d3357"}, [COLOUR_SAND] = {"#f9ebc6", "#3d331b"},
    [COLOUR_PURPLE] = {"#9a27b0", "#e2a3f5"},    [COLOUR_RED] = {"#c4262e", "#ff8a8a"},
    [COLOUR_GREEN] = {"#1a7f37", "#6fdd8b"},
};

const char *colour_in_light(Colour colour)
{
    return colours[colour].light;
}

/* Not printf, which would take most of the time that a graph's text does. */
static void append_attribute(GString *dot, const char *start, const char *name, const char *value)
{
    g_string_append(g_string_append(g_string_append(dot, start), name), "=\"");
    g_string_append_c(g_string_append(dot, value), '"');
}

void append_colour(GString *dot, const char *attribute, Colour colour)
{
    append_attribute(dot, ",", attribute, colours[colour].light);
    append_attribute(dot, ",dark_", attribute, colours[colour].dark);
}

void append_readable_defaults(GString *dot, const char *caption)
{
    if (caption) {
        dot_append_text(g_string_append(dot, ",fontname=\"Helvetica\",fontsize=9,label="), caption);
        append_colour(dot, "fontcolor", COLOUR_LINE);
    }
    append_colour(dot, "bgcolor", COLOUR_PAPER);
    g_string_append(dot, "];\n  node [fontname=\"Helvetica\",fontsize=10,shape=box,style=filled,"
                         "height=0.25,width=0.4,margin=\"0.08,0.04\"");
    append_colour(dot, "color", COLOUR_LINE);
    append_colour(dot, "fillcolor", COLOUR_PAPER);
    append_colour(dot, "fontcolor", COLOUR_INK);
    g_string_append(dot, "];\n");
}
