/*
 * The units of an index, one after the other, each as a small graph of the files that it reads and
 * the lines that it takes. Every question that must hold for a unit as it is asks these graphs.
 */
#ifndef INCLMAP_SWEEP_H
#define INCLMAP_SWEEP_H

#include "digraph.h"
#include "facts.h"

typedef struct {
    const IndexUnit *unit;     /* NULL if the graph is not that of one unit */
    Digraph graph;             /* breadth first from the unit's root, and edges in source order */
    const File **files;        /* by vertex */
    unsigned *ids;             /* the same files' ids */
    const IncludeLine **lines; /* by edge */
    size_t work;               /* how many vertices and edges all graphs so far had */

    /* The rest is its own. */
    const inclmap_index *index;
    Digraph whole; /* by File.id */
    const IncludeLine **whole_lines;
    bool *taken;        /* by edge of `whole`: what a unit without exceptions does */
    unsigned *edges;    /* by IncludeLine.id: its edge of `whole`, or NOWHERE */
    unsigned *vertices; /* by File.id; see sweep_vertex() */
    bool *kept, *read;  /* by File.id */
    unsigned step;
} Sweep;

/*
 * Unless @kept is NULL, the graphs have only the files that it marks, by File.id. A unit that reads
 * a file is sure to show it only if all that reaches that file is marked too. The sweep takes @kept
 * over.
 */
Sweep *sweep_new(inclmap_index *index, bool *kept);
void sweep_free(Sweep *sweep);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sweep, sweep_free)

/* A sweep of what compilers parse. An import is left out, since it loads a compiled module. */
Sweep *sweep_new_for_totals(inclmap_index *index);

/*
 * Turn to the next unit. Last comes one graph for the files that no unit reads, in order of path,
 * which in an index without units is all there is. False after that.
 */
bool sweep_next(Sweep *sweep);

/* Make sweep_next() start again. */
void sweep_rewind(Sweep *sweep);

/* Turn to @unit, whose root must be kept. */
void sweep_unit(Sweep *sweep, const IndexUnit *unit);

/* Turn to what @start reaches in @unit, or with NULL in a unit that has no exceptions. */
void sweep_from(Sweep *sweep, const IndexUnit *unit, const File *start);

/* Turn to the graph of all files and lines, whichever unit takes them. */
void sweep_union(Sweep *sweep);

/* The vertex of @file in the current graph, or NOWHERE. */
unsigned sweep_vertex(const Sweep *sweep, const File *file);

#endif
