/*
 * Bringing one graph of a site up to date.
 *
 * Doxygen reuses a picture and map whose .md5 is the sum of the DOT it would write, and so do we.
 * That file therefore goes first and comes back last: whenever a run ends, what is half done is
 * unsigned, and the next run of either program does it again.
 */
#ifndef INCLMAP_UPDATE_REFRESH_H
#define INCLMAP_UPDATE_REFRESH_H

#include "batch/batch.h"
#include "links.h"
#include "survey.h"

typedef struct {
    const Survey *survey;
    inclmap_index *index;
    bool check, svg, open_window;
    int locks; /* a file in which each page has a byte, for the two workers that may patch it */
} Refresher;

/* The data of a Job, whose outputs are the picture, our map and, for edges' areas, Graphviz's. */
typedef struct {
    const Refresher *refresher;
    unsigned position; /* of its entry */
    inclmap_direction direction;
    char *graph; /* below the site, without extension */
} Task;

JobFunction refresh_graph;

/* Take the task's graph out of the site. */
bool remove_graph(const Task *task, char **error);

/* Whether the .md5 of @graph says that it was drawn from @dot. */
bool is_signed(const Survey *survey, const char *graph, const char *dot);

#endif
