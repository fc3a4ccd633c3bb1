/* A view: the nodes and edges that one graph shows. */
#ifndef INCLMAP_VIEW_H
#define INCLMAP_VIEW_H

#include "index/index.h"
#include "options.h"
#include "view/overview/reach.h"

typedef enum { NODE_ROOT, NODE_FILE, NODE_MORE, NODE_FOLDER, NODE_SYSTEM } NodeRole;

typedef struct {
    NodeRole role;
    const File *file;   /* NULL for a node that stands for several */
    GPtrArray *members; /* the Files it stands for, or NULL */
    const char *label;
    unsigned number;                 /* the N of NodeN */
    unsigned depth;                  /* its shortest distance from the root */
    unsigned first_edge, edge_count; /* its edges away from the root */
    bool truncated;                  /* some of its neighbours are left out */

    /* Only in an overview. */
    const char *folder; /* of a NODE_FOLDER, with its final slash */
    unsigned direct;    /* how many of its files are the root's neighbours */
    unsigned left_out;  /* how many of a file's neighbours are only counted */
    unsigned flags;     /* of the includes that lead to it; QUOTED if a file is never <> */
    bool partial;       /* other nodes, too, have files of its folder */
    bool in_cycle;
} ViewNode;

typedef struct {
    unsigned to;            /* a position in View.nodes */
    const Include *include; /* NULL if no one include is behind it */

    /* Only in an overview. */
    unsigned weight; /* how many includes it stands for */
    bool in_cycle;
} ViewEdge;

typedef struct {
    inclmap_direction direction;
    const inclmap_options *options;
    GArray *nodes; /* ViewNode, the root first */
    GArray *edges; /* ViewEdge, grouped by the node they leave */
    GStringChunk *labels;
    Steps steps;
    Reach *reach; /* NULL in Doxygen's view */
    bool sideways;
} View;

/* Doxygen's view of @root, which belongs to a sealed index. */
View *view_new(const File *root, inclmap_direction direction, const inclmap_options *options);
View *view_new_empty(inclmap_direction direction, const inclmap_options *options);
void view_free(View *view);

/* Its nodes and edges, under the same numbers. The caller clears it. */
Digraph view_digraph(const View *view);

static inline ViewNode *view_node(const View *view, unsigned position)
{
    return &g_array_index(view->nodes, ViewNode, position);
}

static inline ViewEdge *view_edge(const View *view, const ViewNode *from, unsigned i)
{
    return &g_array_index(view->edges, ViewEdge, from->first_edge + i);
}

#endif
