/* The files in the input folders, and what is left out of them. */
#ifndef INCLMAP_SCAN_WALK_H
#define INCLMAP_SCAN_WALK_H

#include "scan.h"

/* Add the file @path, or the files below it, to Scan.units. A folder that has none fails. */
void walk_input(Scan *scan, const char *path);

/* Whether the settings leave out the file or folder at the absolute @path. */
bool is_excluded(Scan *scan, const char *path);

/* The same by `exclude` alone, for a file that the index calls @name. */
bool is_excluded_as(const Scan *scan, const char *path, const char *name);

/* Leave out the file or folder @path, which is no glob. */
void scan_exclude_path(Scan *scan, const char *path);

/* Leave out what the setting `exclude` means by @glob. */
void scan_exclude_glob(Scan *scan, const char *glob);

#endif
