/* Finding files and folders, each with as few system calls as can be. */
#ifndef INCLMAP_SCAN_PATHS_H
#define INCLMAP_SCAN_PATHS_H

#include "scan.h"

typedef struct Source Source;

/* A file as a path leads to it. Through a symbolic link, its neighbours are the link's. */
typedef struct {
    Source *source;     /* NULL if there is no such file */
    const char *folder; /* real, and held once */
} Place;

/* Whether the absolute @path is @folder or lies below it. */
bool path_is_within(const char *path, const char *folder);

/* The length of the deepest folder that the absolute @a and @b are both within; 0 for `/`. */
size_t shared_length(const char *a, const char *b);

/* While threads run, the rest need Scan.lock. */

/* The real path of the folder @path, held once; NULL if it is none. */
const char *find_folder(Scan *scan, const char *path);

/* The regular file at @name, which starts from @folder unless it is absolute. */
Place find_place(Scan *scan, const char *folder, const char *name);

/* The same, for paths that are known to be real and to be a folder's or a regular file's. */
const char *folder_at(Scan *scan, const char *real);
Source *source_at(Scan *scan, const char *real);

#endif
