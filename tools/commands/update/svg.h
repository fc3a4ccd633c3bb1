/* Doxygen's SVG pictures: their sizes in a page, and the scripts of INTERACTIVE_SVG. */
#ifndef INCLMAP_UPDATE_SVG_H
#define INCLMAP_UPDATE_SVG_H

#include "markup.h"

typedef struct {
    unsigned width, height; /* in points; the width is 0 if it is zoomable or damaged */
    bool zoomable;
} SvgSize;

SvgSize svg_size(Span svg);
bool svg_is_interactive(Span svg);

/* Whether Doxygen gives a picture of this size zoom controls. */
bool svg_needs_zoom(SvgSize size);

/* Set the size in the <iframe> @frame. */
void svg_fit_frame(GString *frame, SvgSize size);

/*
 * The plain picture @svg inside the scripts and controls of @model, another picture of the same
 * site, for the section @section of a page. A button leads to @plain_link. NULL if either picture
 * is not as expected.
 */
char *svg_make_interactive(Span svg, Span model, const char *section, const char *plain_link);

#endif
