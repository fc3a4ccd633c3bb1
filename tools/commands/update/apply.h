/*
 * Carrying out a plan. The pages' lists are our evidence of what changed, and we rewrite them; so
 * the graphs that must follow are first noted in the journal, and struck off as they are done.
 */
#ifndef INCLMAP_UPDATE_APPLY_H
#define INCLMAP_UPDATE_APPLY_H

#include "plan.h"

typedef struct {
    GHashTable *roots; /* the set of chosen sources; NULL for all */
    bool ways[2];
} Chosen;

/* Returns the exit status. */
int apply_steps(const Planner *planner, GArray *steps, const Chosen *chosen,
                const BatchSettings *settings);

#endif
