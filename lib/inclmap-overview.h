/* A part of inclmap.h. */

/* ---- What an overview shows and counts ---- */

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

/**
 * What the overview's node number @node counts, such as `src/: 12 files`; NULL for a single file.
 */
char *inclmap_graph_group(const inclmap_graph *graph, size_t node);

/** Whether the graphs of files are overviews under @options, and not in Doxygen's look. */
bool inclmap_options_draw_overviews(const inclmap_options *options);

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

/**
 * HTML to put under an overview's picture: a key, and the files of each folded box as links in the
 * graph's map style. Each is a closed <details>. With the option file-lists, the boxes lead to
 * their lists. It is empty for other graphs, is well-formed as XML, and has at most one link a
 * line.
 */
char *inclmap_graph_caption(const inclmap_graph *graph);
