/* The folder graph: a box for each part of a folder and each neighbour, and their main arrows. */
#ifndef INCLMAP_FOLDERS_H
#define INCLMAP_FOLDERS_H

#include "query/folders/tree.h"
#include "view.h"

View *folder_view_new(inclmap_index *index, const TreeFolder *folder,
                      const inclmap_options *options);

/* Doxygen's name for the files of that graph, without extension. The caller frees it. */
char *folder_graph_name(const TreeFolder *folder);

#endif
