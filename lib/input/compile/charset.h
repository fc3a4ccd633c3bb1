/* The encodings that flags and Doxyfiles give to source files. */
#ifndef INCLMAP_COMPILE_CHARSET_H
#define INCLMAP_COMPILE_CHARSET_H

#include "input/scan/scan.h"

/*
 * The file or folder at the real @path is in @charset, which is NULL for UTF-8 and must outlive
 * the scan's run. Where two calls disagree about a path, it is left as it is.
 */
void charset_declare(Scan *scan, const char *path, const char *charset);

/*
 * What to convert the file at the real @path from, or NULL to leave it as it is: the encoding of
 * the file or else of the nearest folder above it. Any thread may call this.
 */
const char *charset_of(const Scan *scan, const char *path);

#endif
