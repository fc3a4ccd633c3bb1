/* DOT files that others wrote. */
#ifndef INCLMAP_DOT_FILE_H
#define INCLMAP_DOT_FILE_H

#include "tool.h"

/* Every graph that Doxygen makes itself holds this comment. */
#define DOXYGEN_MARK "// LATEX_PDF_SIZE"

/* Its text, or NULL with an error that does not name the file. */
char *dot_file_read(const char *path, char **error);

/* Whether the file @path, which holds @dot, is one of Doxygen's include graphs. */
bool dot_file_is_include_graph(const char *path, const char *dot);

#endif
