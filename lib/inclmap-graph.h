/* ---- Graphs: what one root shows ---- */

typedef struct inclmap_options inclmap_options;
typedef struct inclmap_graph inclmap_graph;

/** Options start as the defaults of `inclmap build`. Wherever options are taken, NULL means those.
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

/* ---- What an overview shows and counts ---- */

typedef enum { INCLMAP_FILE, INCLMAP_SYSTEM, INCLMAP_MISSING, INCLMAP_AMBIGUOUS } inclmap_kind;

/** A file that the root reaches, with the last step of a shortest chain to it. */
typedef struct {
    const char *path;      /* of all but an INCLMAP_FILE: as spelled */
    const char *tooltip;   /* or NULL */
    const char *condition; /* of that step, or NULL */
    size_t parent;         /* the position of the file that the step starts from */
    size_t depth;          /* the chain's length */
    size_t node;           /* the N of NodeN, which shows or counts it */
    inclmap_kind kind;
    bool imported, undecided; /* that step */
    bool in_cycle;
} inclmap_reached;

/**
 * How many files an overview shows or counts, the root included; 0 for Doxygen's graph. Unless
 * NULL, *@complete says whether that is all: the count ends at 10,000, or max-nodes if higher.
 */
size_t inclmap_graph_file_count(const inclmap_graph *graph, bool *complete);

/** Those files, nearest first, from the root at position 0. False past the end. */
bool inclmap_graph_file(const inclmap_graph *graph, size_t position, inclmap_reached *file);

/** What the overview's node number @node counts, such as `src/: 12 files`; NULL for a single file.
 */
char *inclmap_graph_group(const inclmap_graph *graph, size_t node);

/* ---- Links and pages ---- */

/** A short name that depends on @path alone and is safe as a file name, in a URL and as an id. */
char *inclmap_file_id(const char *path);

/** Where a node of the file @path leads under @options; NULL if nowhere. */
char *inclmap_file_url(inclmap_index *index, const char *path, const inclmap_options *options);

/** Whether @path is unknown or left out of every graph. */
bool inclmap_file_is_hidden(inclmap_index *index, const char *path);

/**
 * An <img> with its <map>, for any HTML page. @map and @png come from one drawing. @png_url is
 * where the page finds the picture, already percent-encoded; @alt is plain text.
 */
char *inclmap_fragment(const char *map, const char *png, size_t png_size, const char *png_url,
                       const char *alt, char **error);

/* ---- Chains of includes ---- */

/** Lists of paths in which each file includes the next. They borrow from their index. */
typedef struct inclmap_chains inclmap_chains;

/**
 * Cycles, each ending with the file it starts from: the shortest through every include that lies on
 * one, but at most 100 among files that all reach each other.
 */
inclmap_chains *inclmap_index_cycles(inclmap_index *index);

/** A shortest chain from @from to @to, or none. @to may be an unresolved include, like `<stdio.h>`.
 */
inclmap_chains *inclmap_index_why(inclmap_index *index, const char *from, const char *to,
                                  char **error);

/** One chain, NULL-terminated; NULL past the end. */
const char *const *inclmap_chains_get(const inclmap_chains *chains, size_t position);

/** How many includes lie on cycles that were left out. */
size_t inclmap_chains_omitted(const inclmap_chains *chains);
void inclmap_chains_free(inclmap_chains *chains);
