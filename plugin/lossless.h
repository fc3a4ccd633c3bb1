/* The pixels of -Tpng, drawn by Graphviz's own cairo renderer. */
#ifndef INCLMAP_LOSSLESS_H
#define INCLMAP_LOSSLESS_H

#include "scene.h"

/* Draw @scene in bands and write it. */
void lossless_write(const Scene *scene);

/* Write @surface, on which all of @scene has been drawn. */
void lossless_write_surface(const Scene *scene, cairo_surface_t *surface);

#endif
