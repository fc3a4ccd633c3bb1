/* A picture of at most 255 colours that the eye cannot tell from -Tpng. */
#ifndef INCLMAP_INDEXED_H
#define INCLMAP_INDEXED_H

#include "scene.h"

/* Draw @scene and write it. If that cannot be done faithfully, write nothing and return false. */
bool indexed_write(const Scene *scene);

#endif
