#ifndef INCLMAP_RENDERER_H
#define INCLMAP_RENDERER_H

#include "inclmap.h"
#include "plugin.h"

struct inclmap_renderer {
    GVC_t *gvc;
    GHashTable *font_files; /* path -> digest, for the fonts fingerprinted so far */
};

#endif
