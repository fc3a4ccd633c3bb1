/* Doxygen's names for pages and graph files. Each result is the caller's to free. */
#ifndef INCLMAP_NAMES_H
#define INCLMAP_NAMES_H

#include "index/index.h"
#include "options.h"

/* The page of @file, without extension. */
char *page_name(const File *file, const DoxygenOptions *options);

/* The files of its graph, without extension. */
char *graph_name(const File *file, inclmap_direction direction, const DoxygenOptions *options);

/* Its link as Doxygen's DOT has it, `$util_8h.html` or `ext.tag$ext_8h.html`; NULL if none. */
char *page_url(const File *file, const DoxygenOptions *options);

#endif
