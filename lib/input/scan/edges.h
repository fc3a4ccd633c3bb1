/* The edges of all threads, gathered by file. */
#ifndef INCLMAP_SCAN_EDGES_H
#define INCLMAP_SCAN_EDGES_H

#include "index/index.h"
#include "schedule.h"

/* What the report knows of a Source. */
typedef struct {
    Edge **edges; /* see edges_of() */
    unsigned count;
    bool tidy;
    bool drawn; /* its includes are in the plain list */
    File *node;
} Record;

typedef struct {
    Scan *scan;
    Record *records; /* by Source.id */
    unsigned count;
    Edge **all;
} Edges;

Edges edges_gather(Scan *scan, const Findings *findings);
void edges_clear(Edges *edges);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Edges, edges_clear)

/*
 * The record of @source, with the edges that are part of the result, in the order of its lines. The
 * same may come several times, from several threads. Those that make one arrow have the same
 * `seen`.
 */
Record *edges_of(const Edges *edges, const Source *source);

/* The directive of @edge, or NULL if the command line made it. */
static inline const Directive *edge_directive(const Edge *edge)
{
    return edge->origin == ORIGIN_WRITTEN ? &edge->from->outline.directives[edge->position] : NULL;
}

/* The project's file that @edge leads to, or NULL. */
static inline Source *edge_file(const Edge *edge)
{
    return edge->outcome == FOUND_FILE ? edge->to : NULL;
}

#endif
