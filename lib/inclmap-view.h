/* A part of inclmap.h. */

/* ---- Graphs: what one root shows ---- */

typedef struct inclmap_options inclmap_options;
typedef struct inclmap_graph inclmap_graph;

/**
 * Options start as the defaults of `inclmap build`. Wherever options are taken, NULL means those.
 */
inclmap_options *inclmap_options_new(void);
void inclmap_options_free(inclmap_options *options);

/** Set an option by its command-line name, such as "max-nodes" to "50". inclmap(3) lists them. */
bool inclmap_options_set(inclmap_options *options, const char *name, const char *value,
                         char **error);

/** All options, as lines `name=value`; for a key that changes when any of them does. */
char *inclmap_options_text(const inclmap_options *options);

/**
 * The graph of the file @root; or that of the folder @root, which has no direction: a box for each
 * subfolder and neighbour. @index and @options must stay unchanged until it is freed.
 */
inclmap_graph *inclmap_graph_new(inclmap_index *index, const char *root,
                                 inclmap_direction direction, const inclmap_options *options,
                                 char **error);
void inclmap_graph_free(inclmap_graph *graph);

/** The graph as DOT. */
const char *inclmap_graph_dot(inclmap_graph *graph);

/** An estimate of the work of drawing it, in arbitrary units; the same on every machine. */
size_t inclmap_graph_cost(const inclmap_graph *graph);

/** Doxygen's name for that graph's files, such as `main_8c__incl`; NULL if @root is unknown. */
char *inclmap_graph_name(inclmap_index *index, const char *root, inclmap_direction direction,
                         const inclmap_options *options);

/* ---- The nodes and edges of any graph, by their positions from 0 ---- */

typedef enum {
    INCLMAP_NO_NODE,           /* past the end */
    INCLMAP_NODE_FILE,         /* the graph of a file has that file first */
    INCLMAP_NODE_UNRESOLVED,   /* a system header or a missing one, known by its spelling */
    INCLMAP_NODE_GROUP,        /* several files */
    INCLMAP_NODE_SYSTEM_GROUP, /* several system headers */
    INCLMAP_NODE_FOLDERS,      /* one folder or several, with all below them */
    INCLMAP_NODE_FOLDER_FILES  /* the files directly in a folder */
} inclmap_role;

size_t inclmap_graph_node_count(const inclmap_graph *graph);
inclmap_role inclmap_graph_node_role(const inclmap_graph *graph, size_t node);

/** What it says, in lines parted by newlines. */
const char *inclmap_graph_node_label(const inclmap_graph *graph, size_t node);

/** The paths of the files or folders that it stands for. NULL past the end. */
const char *inclmap_graph_node_path(const inclmap_graph *graph, size_t node, size_t position);

size_t inclmap_graph_edge_count(const inclmap_graph *graph);

/** Its nodes, of which *@from is the one that includes, in either direction. False past the end. */
bool inclmap_graph_edge(inclmap_graph *graph, size_t edge, size_t *from, size_t *to);

/** The includes that it stands for. NULL past the end. */
const inclmap_include *inclmap_graph_edge_include(inclmap_graph *graph, size_t edge,
                                                  size_t position);

/**
 * Make a node lead to @url, which is used as it is, or nowhere if that is NULL. A NULL @tooltip is
 * the node's path, or a few words for a group. Text from inclmap_graph_dot() ends with this call.
 */
void inclmap_graph_set_link(inclmap_graph *graph, size_t node, const char *url,
                            const char *tooltip);

/** The same for an edge. */
void inclmap_graph_set_edge_link(inclmap_graph *graph, size_t edge, const char *url,
                                 const char *tooltip);

/**
 * The picture of a change: the files whose includes differ, with the added and removed ones marked.
 * It borrows from @diff's indexes and from @options.
 */
struct inclmap_diff;
inclmap_graph *inclmap_diff_graph(const struct inclmap_diff *diff, const inclmap_options *options);
