/* The folder that paths are relative to, and what files are called from there. */
#ifndef INCLMAP_SCAN_BASE_H
#define INCLMAP_SCAN_BASE_H

#include "paths.h"

/* An absolute path for the folder or file @input that is real but for its last part. */
char *locate_input(Scan *scan, const char *input, const char *here);

/*
 * Set Scan.base, from the units so far and the located @paths: the working folder if they lie in
 * it, else the root of their project.
 */
void choose_base(Scan *scan, const GPtrArray *paths, const char *here);

/* What the absolute @path is called in the index and in messages. */
const char *path_name(Scan *scan, const char *path);
const char *source_name(Scan *scan, const Source *source);

/* The same for a system header. One that is installed for everybody keeps its absolute path. */
const char *system_name(Scan *scan, const Source *source);

#endif
