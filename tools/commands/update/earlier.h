/*
 * Doxygen's own files of a graph that we have drawn with other options, such as an overview. They
 * are kept so that going back needs neither a layout nor the settings that made them.
 */
#ifndef INCLMAP_UPDATE_EARLIER_H
#define INCLMAP_UPDATE_EARLIER_H

#include "store/folder.h"

/* Below a site: where update keeps all that the pages cannot tell it. */
#define OWN_FOLDER ".inclmap/update"

/* Follows the sum in the .md5 of such a graph. Doxygen reads only the sum, and replaces both. */
#define RESTYLED_MARK " inclmap"

/* The endings of a graph's files, with that of its sum first; NULL-terminated. */
extern const char *const graph_endings[];

/* Put the files of @graph aside, in place of any earlier ones. */
bool earlier_keep(Folder *folder, const char *graph, char **error);

/* The one with @ending, followed by a NUL; NULL if it was not kept. */
GBytes *earlier_read(Folder *folder, const char *graph, const char *ending);

/* Drop the kept sum, as the graph has changed. The rest still shows how Doxygen draws. */
bool earlier_outdate(Folder *folder, const char *graph, char **error);

/* Drop what is kept of @graph, or of all the graphs of the site at @path. */
bool earlier_forget(Folder *folder, const char *graph, char **error);
bool earlier_forget_all(Folder *folder, const char *path, char **error);

#endif
