/*
 * The index as numbered nodes and lines, which is how the browser gets it. The files that have
 * pages come first, in byte order.
 */
#ifndef INCLMAP_SITE_MODEL_H
#define INCLMAP_SITE_MODEL_H

#include "inclmap.h"
#include "tool.h"

enum { WAYS = 2 }; /* arrays of this size go by inclmap_direction */

typedef enum { KIND_FILE, KIND_SYSTEM, KIND_MISSING, KIND_AMBIGUOUS, KIND_EXCLUDED } NodeKind;

/* By NodeKind: its word in pages and in the data. */
extern const char *const kind_words[];

typedef struct {
    NodeKind kind;
    const char *path; /* in the index; NULL if unresolved */
    char *name;       /* what pages call it: never the path of a system header or excluded file */
    GArray *fits;     /* of an ambiguous name, the files that it fits, and the reverse; or NULL */

    /* Only of a KIND_FILE. */
    char *id;                       /* its page's name */
    size_t direct[WAYS], all[WAYS]; /* how many other files of the project */
} Node;

typedef struct {
    const inclmap_include *include;
    unsigned ends[WAYS]; /* by direction, the node that it leads to: its target, its includer */
    unsigned note;       /* a position in Model.notes */
} Line;

typedef struct {
    char *text; /* such as "if defined(DEBUG)"; the first is empty */
    bool conditional;
} Note;

typedef struct {
    unsigned root, exceptions; /* a node, and a position in Model.exceptions */
} Unit;

typedef struct {
    inclmap_index *index;
    GArray *nodes, *notes, *units;
    unsigned file_count;
    GArray *lines;         /* by includer, then in source order */
    GPtrArray *exceptions; /* GBytes of ascending line numbers, as unsigned */
    unsigned *first[WAYS]; /* by node: where its lines start in sorted */
    unsigned *sorted[WAYS];
    GHashTable *by_path, *by_include; /* to a node's or line's number, plus 1 */
} Model;

/* @index must outlive it. */
Model *model_new(inclmap_index *index);
void model_free(Model *model);

/* The name of the page of a file or folder. It depends on @path alone. */
char *page_id(const char *path);

static inline Node *model_node(const Model *model, unsigned node)
{
    return &g_array_index(model->nodes, Node, node);
}

static inline Line *model_line(const Model *model, unsigned line)
{
    return &g_array_index(model->lines, Line, line);
}

static inline const Note *line_note(const Model *model, const Line *line)
{
    return &g_array_index(model->notes, Note, line->note);
}

/* The lines in @node, or those that lead to it. NULL past the end. */
static inline const Line *node_line(const Model *model, unsigned node, inclmap_direction way,
                                    unsigned position)
{
    unsigned at = model->first[way][node] + position;
    return at < model->first[way][node + 1] ? model_line(model, model->sorted[way][at]) : NULL;
}

/* The number of the index's file or system header @path, or of its @include. */
static inline unsigned node_number(const Model *model, const char *path)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(model->by_path, path)) - 1;
}

static inline unsigned line_number(const Model *model, const inclmap_include *include)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(model->by_include, include)) - 1;
}

#endif
