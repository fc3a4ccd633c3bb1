/* Where nodes lead, and what maps and their areas are called. Results are the caller's to free. */
#ifndef INCLMAP_LINKS_H
#define INCLMAP_LINKS_H

#include "dot.h"

/* Whether @text has no fields but those that file_url() fills in. */
bool check_url_template(const char *text, char **error);

/* The link to @file in the options' map style; NULL if it has none. */
char *file_url(const File *file, const inclmap_options *options);

/* A name for the view's map that no other root or direction has. */
char *map_name(const View *view);

Anchor node_anchor(const View *view, const ViewNode *node);

/* The text that stands for a linked node where the picture cannot be seen. */
char *node_alt(const ViewNode *node);

#endif
