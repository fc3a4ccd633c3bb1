/* DOT text to cgraph, the same whatever the process read before. */
#ifndef INCLMAP_PARSE_H
#define INCLMAP_PARSE_H

#include "plugin.h"

/* The one graph in @dot. Warnings are appended to @warnings, unless that is NULL. */
Agraph_t *parse_dot(const char *dot, size_t size, GString *warnings, char **error);

#endif
