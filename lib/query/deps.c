/*
 * All that some files reach, or that reaches them. The answer is a tree of chains, each of which
 * one unit follows. So a file comes twice where units get to different things behind it.
 */
#include "search.h"
#include "selection.h"
#include "sweep.h"

typedef struct Row {
    const File *file;
    const IncludeLine *line; /* between it and its parent */
    struct Row *parent;
    struct Row *child, *sibling; /* the first and the next, by path */
    unsigned depth;
} Row;

struct inclmap_deps {
    GPtrArray *files; /* File */
    GPtrArray *rows;  /* Row */
};

typedef struct {
    const inclmap_selection *roots;
    inclmap_direction direction;
    inclmap_deps_filter filter;
    bool *wanted; /* by File.id: it belongs to the answer if it is reached, and is not in it yet */
    inclmap_deps *deps;
    GHashTable *row_set;

    /* For the current graph. */
    const Sweep *sweep;
    Search search;
    const unsigned
        *origins; /* if the search goes backwards: the sweep's edge for each of its own */
    Row **row_of; /* by vertex */
    unsigned *stack;
} Survey;

static unsigned hash_row(const void *key)
{
    const Row *row = key;
    return g_direct_hash(row->parent) * 31 + row->file->id;
}

static gboolean equal_rows(const void *left, const void *right)
{
    const Row *a = left, *b = right;
    return a->parent == b->parent && a->file == b->file && a->line == b->line;
}

static Row *row_for(Survey *survey, unsigned vertex)
{
    const Arrival *arrival = &survey->search.arrivals[vertex];
    Row model = {.file = survey->sweep->files[vertex], .depth = arrival->depth};
    if (arrival->depth) {
        model.parent = survey->row_of[arrival->from];
        model.line =
            survey->sweep->lines[survey->origins ? survey->origins[arrival->edge] : arrival->edge];
    }
    Row *row = g_hash_table_lookup(survey->row_set, &model);
    if (!row) {
        g_hash_table_add(survey->row_set, row = g_memdup2(&model, sizeof model));
        g_ptr_array_add(survey->deps->rows, row);
    }
    return row;
}

static void add_with_chain(Survey *survey, unsigned vertex)
{
    survey->wanted[survey->sweep->ids[vertex]] = false;
    g_ptr_array_add(survey->deps->files, (File *)survey->sweep->files[vertex]);
    unsigned depth = 0;
    for (unsigned at = vertex; at != NOWHERE && !survey->row_of[at];
         at = survey->search.arrivals[at].from)
        survey->stack[depth++] = at;
    while (depth--)
        survey->row_of[survey->stack[depth]] = row_for(survey, survey->stack[depth]);
}

/* The vertices up to this may belong to the answer. A source file counts only in its own unit. */
static unsigned last_candidate(const Survey *survey)
{
    const Sweep *sweep = survey->sweep;
    if (survey->filter != INCLMAP_DEPS_UNITS || survey->direction == INCLMAP_INCLUDES ||
        !sweep->index->units->len)
        return sweep->graph.count;
    return sweep->unit && !sweep->unit->alone;
}

static void survey_graph(Survey *survey)
{
    const Sweep *sweep = survey->sweep;
    unsigned first = 0, end = last_candidate(survey);
    while (first < end && !survey->wanted[sweep->ids[first]])
        first++;
    if (first == end)
        return;

    bool backwards = survey->direction == INCLMAP_INCLUDED_BY;
    g_autofree unsigned *origins = NULL;
    g_auto(Digraph) reverse = backwards ? digraph_reverse(&sweep->graph, &origins) : (Digraph){0};
    survey->origins = origins;
    search_begin(&survey->search, backwards ? &reverse : &sweep->graph);
    for (unsigned vertex = 0; vertex < sweep->graph.count; vertex++) {
        survey->row_of[vertex] = NULL;
        if (survey->roots->marks[sweep->ids[vertex]])
            search_add_start(&survey->search, vertex);
    }
    search_finish(&survey->search);
    for (unsigned vertex = first; vertex < end; vertex++)
        if (survey->wanted[sweep->ids[vertex]] && search_has(&survey->search, vertex))
            add_with_chain(survey, vertex);
    survey->origins = NULL;
}

static bool *wanted_files(const inclmap_selection *roots, inclmap_direction direction,
                          inclmap_deps_filter filter)
{
    const GPtrArray *nodes = roots->index->nodes;
    bool *wanted = g_new0(bool, nodes->len);
    g_autoptr(GArray) units = built_units(roots->index);
    for (unsigned i = 0; filter == INCLMAP_DEPS_UNITS && i < units->len; i++) {
        unsigned id = g_array_index(units, IndexUnit, i).root->id;
        wanted[id] = direction == INCLMAP_INCLUDED_BY || !roots->marks[id];
    }
    for (unsigned id = 0; filter != INCLMAP_DEPS_UNITS && id < nodes->len; id++) {
        const File *file = nodes->pdata[id];
        wanted[id] = !roots->marks[id] &&
                     (filter == INCLMAP_DEPS_SYSTEM || !(file->system || file->unresolved));
    }
    return wanted;
}

static Sweep *sweep_around(const inclmap_selection *roots, inclmap_direction direction)
{
    bool *kept = marks_spread(roots->index, roots->marks, INCLMAP_INCLUDED_BY);
    if (direction == INCLMAP_INCLUDES) {
        g_autofree bool *after = marks_spread(roots->index, roots->marks, INCLMAP_INCLUDES);
        for (unsigned id = 0; id < roots->index->nodes->len; id++)
            kept[id] |= after[id];
    }
    return sweep_new(roots->index, kept);
}

static int compare_rows(const void *left, const void *right)
{
    return compare_files(&(*(Row *const *)left)->file, &(*(Row *const *)right)->file);
}

/* Put each row before its children, and those in order of path. */
static void arrange_rows(GPtrArray *rows)
{
    g_ptr_array_sort(rows, compare_rows);
    Row *at = NULL;
    for (unsigned i = rows->len; i-- > 0;) {
        Row *row = rows->pdata[i], **first = row->parent ? &row->parent->child : &at;
        row->sibling = *first;
        *first = row;
    }
    for (unsigned i = 0; at; i++) {
        rows->pdata[i] = at;
        Row *next = at->child;
        for (; at && !next; at = at->parent)
            next = at->sibling;
        at = next;
    }
}

inclmap_deps *inclmap_deps_new(const inclmap_selection *roots, inclmap_direction direction,
                               inclmap_deps_filter filter)
{
    inclmap_deps *deps = g_new(inclmap_deps, 1);
    *deps = (inclmap_deps){g_ptr_array_new(), g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(Sweep) sweep = sweep_around(roots, direction);
    g_autofree bool *wanted = wanted_files(roots, direction, filter);
    g_autoptr(GHashTable) row_set = g_hash_table_new(hash_row, equal_rows);
    g_autofree Row **row_of = g_new0(Row *, roots->index->nodes->len);
    g_autofree unsigned *stack = g_new0(unsigned, roots->index->nodes->len);
    Survey survey = {roots,   direction, filter,           wanted,        deps,
                     row_set, sweep,     .row_of = row_of, .stack = stack};
    while (sweep_next(sweep))
        survey_graph(&survey);
    search_clear(&survey.search);
    g_ptr_array_sort(deps->files, compare_files);
    arrange_rows(deps->rows);
    return deps;
}

void inclmap_deps_free(inclmap_deps *deps)
{
    if (!deps)
        return;
    g_ptr_array_unref(deps->files);
    g_ptr_array_unref(deps->rows);
    g_free(deps);
}

const char *inclmap_deps_file(const inclmap_deps *deps, size_t position)
{
    return path_in(deps->files, position);
}

const char *inclmap_deps_row(const inclmap_deps *deps, size_t position, size_t *depth,
                             const inclmap_include **include)
{
    if (position >= deps->rows->len)
        return NULL;
    const Row *row = deps->rows->pdata[position];
    *depth = row->depth;
    *include = row->line;
    return row->file->path;
}
