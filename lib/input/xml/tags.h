/* Files of other projects, known from the tag files that a Doxyfile names. */
#ifndef INCLMAP_TAGS_H
#define INCLMAP_TAGS_H

#include "index/index.h"

typedef struct {
    const char *tag_file; /* its path */
    const char *page;     /* with its extension */
    const char *name;
} External;

/* The leaf for @external, added if it is new. @doxyfile, which may be NULL, says where it leads. */
File *index_external(inclmap_index *index, const External *external,
                     const inclmap_doxyfile *doxyfile, char **error);

/* Link each include that has no page of its own to the one tag file entry that fits it. */
bool index_link_tags(inclmap_index *index, const inclmap_doxyfile *doxyfile, char **error);

#endif
