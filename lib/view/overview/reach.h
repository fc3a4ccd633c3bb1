/* Everything that a root reaches, nearest first: what an overview must show or count. */
#ifndef INCLMAP_REACH_H
#define INCLMAP_REACH_H

#include "query/followed.h"
#include "tables.h"

/* The walk ends here, so that a graph's cost does not grow with the project. */
enum { REACH_HORIZON = 10000 };

#define NOWHERE G_MAXUINT

typedef struct {
    const File *file;
    const Include *include; /* the last step of a shortest chain; NULL for the root */
    unsigned id;            /* of the file */
    unsigned parent, depth; /* where that step starts, and the chain's length */
    unsigned flags;         /* if it is unresolved, those of all the includes that lead here */
    unsigned node;          /* the node that shows or counts it, once the overview is done */
    bool unresolved, in_cycle;
    bool conditional; /* every chain to it has a condition */
} Reached;

/* An include between the files at two positions. */
typedef struct {
    unsigned from, to;
    const Include *include;
} Hop;

typedef struct {
    Reached *files; /* the root first */
    unsigned count;
    bool complete; /* nothing lies past the horizon */
    char *lists;   /* see overview_lists(); made on demand */

    /* Only while the overview is being made. */
    Tables *tables;
    const Arrows *arrows;
    const Followed *followed; /* NULL if every file behind an arrow is really reached */
    guint8 skipped;           /* the traits of arrows that are not followed */
    GArray *sure_hops; /* of the chains without conditions; NULL if the walk met no condition */
} Reach;

/*
 * Walk to at most @horizon files, or as many as it takes to have all of the root's neighbours.
 * Call reach_settle() before the next walk of the same index.
 */
Reach *reach_new(const File *root, inclmap_direction direction, unsigned horizon, bool hide_system);
void reach_settle(Reach *reach);
void reach_free(Reach *reach);

/* Whether @edge of its arrows leads to a file that only other units get to from there. */
static inline bool reach_excludes(const Reach *reach, unsigned edge)
{
    return reach->followed && !(reach->arrows->traits[edge] & ARROW_UNRESOLVED) &&
           !followed_has(reach->followed, reach->arrows->includes[edge]->file);
}

/* The position of the file @id, or NOWHERE. Only until the reach is settled. */
static inline unsigned reach_find(const Reach *reach, unsigned id)
{
    return reach->tables->by_file[id] - 1;
}

#endif
