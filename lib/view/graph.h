/* The public face of a view. */
#ifndef INCLMAP_GRAPH_H
#define INCLMAP_GRAPH_H

#include "view.h"

struct inclmap_graph {
    View *view;
    char *dot;       /* made on demand */
    unsigned *tails; /* by position in View.edges, the node that the edge leaves; on demand too */
};

/* Takes @view, and gives it the look of its @kind. */
inclmap_graph *graph_of_view(View *view, ViewKind kind);

#endif
