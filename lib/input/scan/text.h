/* A file's bytes, as text. */
#ifndef INCLMAP_SCAN_TEXT_H
#define INCLMAP_SCAN_TEXT_H

#include "scan.h"

/* A regular file's text, as UTF-8 if it has a byte order mark. NULL after scan_fail(). */
char *read_text(Scan *scan, const char *path, unsigned limit_mib, size_t *size);

#endif
