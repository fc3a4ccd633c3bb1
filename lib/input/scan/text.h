/* A file's bytes, as text. */
#ifndef INCLMAP_SCAN_TEXT_H
#define INCLMAP_SCAN_TEXT_H

#include "scan.h"

/*
 * Put the regular file @path in @text: converted to UTF-8 if it has a byte order mark or @charset
 * is given. *@size is its size on disk. Returns why not, for the caller to free, or NULL. Any
 * thread may call this.
 */
char *load_text(const char *path, unsigned limit_mib, const char *charset, GString *text,
                size_t *size);

/* The same for a file in no declared encoding; *@size is the text's. NULL after scan_fail(). */
char *read_text(Scan *scan, const char *path, unsigned limit_mib, size_t *size);

#endif
