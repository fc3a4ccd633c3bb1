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
#include "overview.h"
#include "survey.h"

typedef struct {
    const Survey *survey;
    inclmap_index *index;
    const inclmap_options *options;
    bool restyles;              /* those are not the site's own */
    const OverviewStyle *style; /* or NULL, unless they draw overviews */
    bool trusts_times;          /* those of the site are Doxygen's and ours, not a copy's */
    bool check, svg, open_window;
    int locks; /* a file in which each page has a byte, for the two workers that may patch it */
} Refresher;

/* The data of a Job, whose outputs are the picture, our map and, for edges' areas, Graphviz's. */
typedef struct {
    const Refresher *refresher;
    unsigned position; /* of its entry */
    Choice choice;
    char *graph;        /* below the site, without extension */
    const char *reason; /* the change that it has to follow, or NULL */
    unsigned section;   /* a number that no folding section of its page has */
} Task;

JobFunction refresh_graph;

/* Take the task's graph out of the site. */
bool remove_graph(const Task *task, char **error);

/* Give the page of the entry at @position the markup @rows as its list of includes. */
bool replace_list(const Survey *survey, unsigned position, const char *rows, char **error);

#endif
