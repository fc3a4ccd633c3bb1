/* Shapes as short SVG elements, to a tenth of a pixel. */
#ifndef INCLMAP_SVG_SHAPES_H
#define INCLMAP_SVG_SHAPES_H

#include "plugin.h"

typedef struct {
    enum { SVG_POLYGON, SVG_POLYLINE, SVG_CURVE, SVG_ELLIPSE } kind;
    const pointf *points; /* in pixels; of an ellipse, its centre and a corner */
    size_t count;
    bool filled; /* it gets the class "fill" */
    bool target; /* it is a wide, unseen line that makes a thin one easy to click */
} SvgShape;

/* Append @shape, with the width and dashes of @job's pen. */
void svg_append_shape(GString *xml, const GVJ_t *job, const SvgShape *shape);

/* Append a space and the attribute. */
void svg_append_length(GString *xml, const char *name, double pixels);

#endif
