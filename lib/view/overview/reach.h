/* Everything that a root reaches, nearest first: what an overview must show or count. */
#ifndef INCLMAP_REACH_H
#define INCLMAP_REACH_H

#include "index/index.h"
#include "query/digraph.h"

/* The walk ends here, so that a graph's cost does not grow with the project. */
enum { REACH_HORIZON = 10000 };

typedef struct {
    const File *file;
    const Include *include; /* the last step of a shortest chain; NULL for the root */
    unsigned parent, depth; /* where that step starts, and the chain's length */
    unsigned flags;         /* those of all the includes that lead here */
    unsigned beyond;        /* how many of its neighbours lie past the horizon */
    unsigned node;          /* the node that shows or counts it */
    bool in_cycle;
} Reached;

typedef struct {
    Reached *files; /* graph.count of them, the root first */
    Digraph graph;
    const Include **includes; /* the one behind each edge */
    unsigned *component;
    bool complete; /* nothing lies past the horizon */
} Reach;

/* Walk to at most @horizon files, or as many as it takes to have all of the root's neighbours. */
Reach *reach_new(const File *root, inclmap_direction direction, unsigned horizon, bool hide_system);
void reach_free(Reach *reach);

static inline bool is_system_header(const File *file, unsigned flags)
{
    return file->unresolved && !(flags & INCLUDE_NOT_FOUND);
}

/* Whether @include always takes effect and passes on what it brings, as an import does not. */
static inline bool is_plain_include(const Include *include)
{
    return include && !include->condition &&
           !(include->flags & (INCLUDE_IMPORT | INCLUDE_UNDECIDED));
}

#endif
