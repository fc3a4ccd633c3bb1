/* What the files of the index share among themselves. */
#ifndef INCLMAP_INDEX_PARTS_H
#define INCLMAP_INDEX_PARTS_H

#include "index.h"

/* @text, held once for the life of @index; NULL if it is NULL or empty. */
const char *intern(inclmap_index *index, const char *text);

/* @path without empty, `.` and `x/..` parts. Unlike GLib's, a relative path stays relative. */
char *tidy_path(const char *path);

/* Whether @name is neither empty nor too long. */
bool check_name(const char *name, char **error);

/* The node that stands for unresolved includes of @spelling, added if it is new. */
File *index_leaf(inclmap_index *index, const char *spelling);

/* Make @kept, which has the same target as @repeat, stand for both. */
void merge_repeat(inclmap_index *index, Include *kept, const Include *repeat);

GHashTable *line_set_new(void);
GHashTable *exception_sets_new(void);
void directory_free(void *data);

/* Steps of index_seal(), once the files are in order. */
void derive_directories(inclmap_index *index);
void sort_units(inclmap_index *index);

#endif
