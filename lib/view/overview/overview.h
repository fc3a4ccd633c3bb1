/* The overview: a view that shows or counts all that its root reaches, and its steps. */
#ifndef INCLMAP_OVERVIEW_H
#define INCLMAP_OVERVIEW_H

#include "view/view.h"

/* The overview of @root, which belongs to a sealed index. */
View *overview_new(const File *root, inclmap_direction direction, const inclmap_options *options);

/* group.c: give the view at most @limit nodes, and each reached file its node. */
void overview_group(View *view, unsigned limit);

/* edges.c: add the edges; and remove those whose positions are set in @dropped. */
void overview_connect(View *view);
void overview_drop_edges(View *view, const bool *dropped);

/* labels.c: label the nodes, in lines parted by newlines. */
void overview_label(View *view);

/* reduce.c: drop the edges between files that longer paths imply. */
void overview_reduce(View *view);

/* Whether @edge is labelled with its condition. */
static inline bool shows_condition(const View *view, const ViewNode *from, const ViewEdge *edge)
{
    return from->file && view_node(view, edge->to)->file && edge->include &&
           (edge->include->condition || edge->include->flags & INCLUDE_UNDECIDED);
}

#endif
