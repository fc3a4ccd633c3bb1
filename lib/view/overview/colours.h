/*
 * The colours of the readable looks, in light and dark. Every line and border has 3:1 contrast, and
 * text 4.5:1. Cycles are not red, which in Doxygen's graphs means that a box is cut short.
 */
#ifndef INCLMAP_COLOURS_H
#define INCLMAP_COLOURS_H

#include <glib.h>

typedef enum {
    COLOUR_PAPER,
    COLOUR_INK,
    COLOUR_LINE,
    COLOUR_BLUE,
    COLOUR_PALE_BLUE,
    COLOUR_SAND,
    COLOUR_PURPLE,
    COLOUR_RED,
    COLOUR_GREEN
} Colour;

/* As `#rrggbb`. */
const char *colour_in_light(Colour colour);

/* Append `,ATTRIBUTE="..."` and the plugin's `dark_ATTRIBUTE` to a list of DOT attributes. */
void append_colour(GString *dot, const char *attribute, Colour colour);

/* End the open list of graph attributes, with @caption unless NULL, and set the nodes' defaults. */
void append_readable_defaults(GString *dot, const char *caption);

#endif
