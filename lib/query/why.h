/* Whether and how one set of files depends on another: what `why` and its cut share. */
#ifndef INCLMAP_WHY_H
#define INCLMAP_WHY_H

#include "chains.h"

typedef struct {
    inclmap_index *index;
    bool *from, *to; /* by File.id */
    bool *removed;   /* by IncludeLine.id: lines to treat as deleted. At first there are none. */
    Sweep *sweep;
    Search search;
} Dependency;

Dependency dependency_new(const inclmap_selection *from, const inclmap_selection *to);
void dependency_clear(Dependency *dependency);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Dependency, dependency_clear)

/* Begin the search in the sweep's current graph, at its files among `from`. */
void dependency_begin(Dependency *dependency);

/* Go on to the next edge that ends a chain. False if there is none. */
bool dependency_next(Dependency *dependency);

/* The shortest chain of any unit. The caller frees its lines; if there is none it has length 0. */
Chain dependency_chain(Dependency *dependency);

#endif
