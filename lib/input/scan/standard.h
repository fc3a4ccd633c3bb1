/* Headers that belong to a language or a platform. */
#ifndef INCLMAP_SCAN_STANDARD_H
#define INCLMAP_SCAN_STANDARD_H

#include <stdbool.h>

bool is_standard_header(const char *name);

#endif
