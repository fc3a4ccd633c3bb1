/* Paths as Windows allows them: with backslashes, drive letters and any letter case. */
#ifndef INCLMAP_COMPILE_SPELLING_H
#define INCLMAP_COMPILE_SPELLING_H

#include "input/scan/scan.h"

/* Whether @path starts like `C:\` or `C:/`. */
bool has_drive(const char *path);

/* @path with slashes, and with `c:\x` as `/C:/x`. The caller frees it. */
char *unix_spelling(const char *path);

/*
 * @name in the letter case that it has on disk, or NULL if nothing fits. It starts from @folder
 * unless it is absolute. The caller frees it. Any thread may call this.
 */
char *name_on_disk(Scan *scan, const char *folder, const char *name);

#endif
