/* The index from inside: what readers fill and views walk. */
#ifndef INCLMAP_INDEX_H
#define INCLMAP_INDEX_H

#include <glib.h>

#include "inclmap.h"

enum { MAX_FILES = 1000000, MAX_INCLUDES = 10000000, MAX_PATH_BYTES = 4096 };

typedef enum {
    LINK_PAGE,   /* has a documentation page, and so graphs of its own */
    LINK_SOURCE, /* has only a source listing */
    LINK_NONE,   /* has no page: it lies outside the inputs, or is unresolved */
    LINK_HIDDEN  /* is left out of every graph */
} Link;

enum {
    INCLUDE_ANGLE = 1 << 0,     /* spelled <x> */
    INCLUDE_QUOTED = 1 << 1,    /* spelled "x" */
    INCLUDE_IMPORT = 1 << 2,    /* a C++20 import */
    INCLUDE_UNDECIDED = 1 << 3, /* its condition could not be evaluated */
    INCLUDE_MISSING = 1 << 4,   /* unresolved, and known not to be a system header */
    INCLUDE_AMBIGUOUS = 1 << 5  /* unresolved, because several files fit */
};

typedef struct File File;

typedef struct {
    File *file;            /* the other end */
    const char *spelling;  /* without its <> or "" */
    const char *condition; /* or NULL */
    unsigned flags;
} Include;

/* A file, or an unresolved include, which is known by its spelling alone. */
struct File {
    const char *path;
    const char *tooltip, *label, *page, *url; /* see inclmap_index_set(); each may be NULL */
    Link link;
    bool unresolved;
    unsigned id;      /* its position in inclmap_index.nodes */
    GArray *includes; /* Include, in source order; NULL if none */

    /* Set by index_seal(). */
    GArray *includers; /* Include, in byte order of label; NULL if none */
    /* The base name, with enough folders to tell it from namesakes: [0] ignoring case, [1] not. */
    const char *unique_name[2];
};

struct inclmap_index {
    GStringChunk *strings;
    GHashTable *by_path, *by_spelling; /* to File */
    GPtrArray *nodes;                  /* every File */
    GPtrArray *files;                  /* those that are resolved; sorted by path once sealed */
    size_t include_count;
    bool sealed;
};

/* The file @path, added if it is new. `./`, `//` and `x/..` make no difference. */
File *index_file(inclmap_index *index, const char *path, char **error);

/* The file @path, or NULL. */
File *index_lookup(inclmap_index *index, const char *path);

/* Add to the includes of @from. A NULL include.file is unresolved. The strings are copied. */
bool index_include(inclmap_index *index, File *from, Include include, char **error);

/* Split a spelling such as `<x.h>` into @include's spelling and flags. Changes @text. */
void include_set_spelling(Include *include, char *text);

/* Drop repeated includes and derive the rest. Call before reading; free if nothing changed. */
void index_seal(inclmap_index *index);

/* The neighbours of @file in a sealed index. */
static inline const Include *file_neighbours(const File *file, inclmap_direction direction,
                                             unsigned *count)
{
    const GArray *array = direction == INCLMAP_INCLUDES ? file->includes : file->includers;
    *count = array ? array->len : 0;
    return array ? (const Include *)(void *)array->data : NULL;
}

static inline const char *file_label(const File *file)
{
    return file->label ? file->label : file->path;
}

/* The values of the property `link`, by Link. */
extern const char *const link_names[LINK_HIDDEN + 1];

#endif
