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

/** The graph of @root. @index and @options must stay unchanged until it is freed. */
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
