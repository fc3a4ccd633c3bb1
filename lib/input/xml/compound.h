/* What Doxygen's XML says about one source file. */
#ifndef INCLMAP_COMPOUND_H
#define INCLMAP_COMPOUND_H

#include "tags.h"

typedef struct {
    const char *spelling;
    const char *refid; /* or NULL */
    bool local;
} CompoundInclude;

/* Each string but refid may be NULL. */
typedef struct {
    const char *refid, *name, *path, *label, *tooltip;
    GArray *includes; /* CompoundInclude */
    bool has_includers;
    File *file; /* once it is in the index */
} Compound;

/* What the graphs of all compounds tell together. */
typedef struct {
    GStringChunk *strings;
    GHashTable *linked;    /* the set of pages and listings that nodes other than roots link to */
    GHashTable *externals; /* a spelling to its External */
} Links;

/* Fill @compound, whose refid is set, from the file @path. Strings go to @links. */
bool compound_read(Compound *compound, const char *path, Links *links, char **error);

#endif
