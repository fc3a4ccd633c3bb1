/* Graphviz's own text measuring, asked once for each line of text in each font. */
#ifndef INCLMAP_TEXT_CACHE_H
#define INCLMAP_TEXT_CACHE_H

#include "plugin.h"

extern gvplugin_library_t text_cache_library;

#endif
