/* A view: the nodes and edges that one graph shows. */
#ifndef INCLMAP_VIEW_H
#define INCLMAP_VIEW_H

#include "index/index.h"
#include "options.h"
#include "view/overview/reach.h"

typedef enum { VIEW_FULL, VIEW_OVERVIEW, VIEW_FOLDERS, VIEW_CHANGES } ViewKind;

typedef enum { NODE_ROOT, NODE_FILE, NODE_MORE, NODE_FOLDER, NODE_SYSTEM, NODE_OWN_FILES } NodeRole;

typedef enum { EDGE_PLAIN, EDGE_BREAKS_CYCLE, EDGE_ADDED, EDGE_REMOVED } EdgeMark;

/* A link that the view or its caller chose, instead of the usual one. */
typedef struct {
    bool chosen;
    const char *url, *tooltip; /* each may be NULL */
} ViewLink;

typedef struct {
    NodeRole role;
    const File *file;   /* NULL for a node that stands for several */
    GPtrArray *members; /* the Files it stands for, or NULL */
    const char *label;
    unsigned number;                 /* the N of NodeN */
    unsigned depth;                  /* its shortest distance from the root */
    unsigned first_edge, edge_count; /* its edges away from the root */
    bool truncated;                  /* some of its neighbours are left out */
    ViewLink link;

    /* Only in a folder graph. */
    GPtrArray *folders; /* the paths of those it stands for; see view_keep() */
    bool outside;

    /* Only in an overview. */
    const char *folder; /* of a NODE_FOLDER, with its final slash */
    unsigned direct;    /* how many of its files are the root's neighbours */
    unsigned left_out;  /* how many of a file's neighbours are only counted */
    unsigned flags;     /* of the includes that lead to it; QUOTED if a file is never <> */
    unsigned rank;      /* its row or column */
    unsigned count;     /* how many files it stands for */
    bool conditional;   /* no chain to it is free of conditions */
    bool partial;       /* other nodes, too, have files of its folder */
    bool in_cycle;
} ViewNode;

typedef struct {
    unsigned to;            /* a position in View.nodes */
    const Include *include; /* NULL if no one include is behind it */

    /* Not in Doxygen's view. */
    unsigned weight; /* how many includes it stands for */
    bool in_cycle;
    bool upwards; /* it is laid out as if it led the other way */
    EdgeMark mark;

    GPtrArray *lines; /* the IncludeLines behind it, if the view has them; see view_keep() */
    ViewLink link;
} ViewEdge;

typedef struct {
    inclmap_direction direction;
    const inclmap_options *options;
    GArray *nodes; /* ViewNode, the root first */
    GArray *edges; /* ViewEdge, grouped by the node they leave */
    GStringChunk *labels;
    Steps steps;
    Reach *reach; /* only in an overview */
    bool sideways;
    unsigned column; /* the pixels that an overview's ranks were chosen to fit; 0 if dot ranks */

    ViewKind kind;
    const struct Look *look;
    const char *name;    /* of its map, where no root file gives one */
    const char *caption; /* or NULL */
    GPtrArray *kept;
} View;

View *view_new_empty(inclmap_direction direction, const inclmap_options *options);
void view_free(View *view);

/* A copy of @text, which may be NULL, that lasts as long as @view. */
const char *view_text(View *view, const char *text);

/* Free @array with @view. Returns @array. */
GPtrArray *view_keep(View *view, GPtrArray *array);

/* Add @edge. The edges that leave one node must be added one after the other. */
void view_add_edge(View *view, unsigned from, ViewEdge edge);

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
