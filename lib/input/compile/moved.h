/* Working out where the files of a database that was written elsewhere are now. */
#ifndef INCLMAP_COMPILE_MOVED_H
#define INCLMAP_COMPILE_MOVED_H

#include "builds.h"

/* An entry's paths as they were written, made absolute and tidy. */
typedef struct {
    char *folder, *file;
} Written;

/*
 * Append to @moves what brings the files of @entries (Written) here, and say so. @name is the
 * database as the user gave it. Fails the scan if two answers are equally good.
 */
void find_moves(Scan *scan, const char *name, const GArray *entries, bool any_case, GArray *moves);

#endif
