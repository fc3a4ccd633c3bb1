/* Text on a canvas, from glyphs that cairo has drawn once. */
#ifndef INCLMAP_GLYPHS_H
#define INCLMAP_GLYPHS_H

#include "canvas.h"

/*
 * Paint the undecorated, upright text @shape of @scene where the stock renderer would. Returns
 * false if a glyph has colours of its own, as emoji and subpixel antialiasing do.
 */
bool glyphs_paint(const Canvas *canvas, Ink *ink, const Scene *scene, const Shape *shape);

#endif
