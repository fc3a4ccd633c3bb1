/* What the overviews of an index share, packed so that a walk over 10,000 files stays in cache. */
#ifndef INCLMAP_TABLES_H
#define INCLMAP_TABLES_H

#include "index/index.h"
#include "query/digraph.h"

enum { ARROW_CONDITIONAL = 1 << 0, ARROW_UNRESOLVED = 1 << 1, ARROW_SYSTEM = 1 << 2 };

/* The arrows of one direction, except those to hidden files. Vertices are File ids. */
typedef struct {
    Digraph graph;
    const Include **includes; /* by edge */
    guint8 *traits;           /* by edge: ARROW_ flags */
    unsigned label_changes;   /* of the index when they were made: includers are sorted by label */
} Arrows;

typedef struct {
    unsigned directory; /* its id; 0, the top, for an unresolved include */
    unsigned component; /* shared by files that reach each other */
    bool unresolved, in_cycle;
} FileFacts;

typedef struct {
    Arrows arrows[2]; /* by direction; see tables_arrows() */
    FileFacts *facts; /* by File.id */

    /* Scratch space for the overview being made, which leaves it zeroed. */
    unsigned *by_file, *by_directory;
} Tables;

/* The tables of a sealed index. They are made on first use and belong to it. */
Tables *tables_of(inclmap_index *index);

const Arrows *tables_arrows(inclmap_index *index, inclmap_direction direction);

static inline bool is_system_header(const File *file, unsigned flags)
{
    return file->unresolved && !(flags & INCLUDE_NOT_FOUND);
}

static inline bool is_conditional(const Include *include)
{
    return include && (include->condition || include->flags & INCLUDE_UNDECIDED);
}

/* Whether @include always takes effect and passes on what it brings, as an import does not. */
static inline bool is_plain_include(const Include *include)
{
    return include && !is_conditional(include) && !(include->flags & INCLUDE_IMPORT);
}

#endif
