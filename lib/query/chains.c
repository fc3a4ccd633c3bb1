/* Chains of includes through the whole index: the shortest between two files, and the cycles. */
#include "digraph.h"
#include "index/error.h"
#include "index/index.h"

/* Files that all reach each other can form more cycles than anyone could list. */
enum { CYCLES_PER_TANGLE = 100 };

struct inclmap_chains {
    GPtrArray *chains; /* NULL-terminated arrays of the index's paths */
    size_t omitted;
};

typedef struct {
    unsigned stamp;      /* of the last search that came here */
    unsigned from, edge; /* how it came */
} Arrival;

typedef struct {
    const inclmap_index *index;
    Digraph graph; /* by File.id */
    Arrival *arrivals;
    unsigned *queue, stamp;
    unsigned *component; /* if set, searches stay in the component of their goal */
    bool *shown;         /* by edge: it is part of a chain */
} Search;

static Search search_new(inclmap_index *index)
{
    index_seal(index);
    unsigned nodes = index->nodes->len, edges = 0;
    Digraph graph = {nodes, g_new0(unsigned, nodes + 1), g_new0(unsigned, index->lines->len)};
    for (unsigned id = 0, count; id < nodes; id++) {
        const Include *next = file_neighbours(index->nodes->pdata[id], INCLMAP_INCLUDES, &count);
        for (unsigned i = 0; i < count; i++)
            graph.to[edges++] = next[i].file->id;
        graph.first[id + 1] = edges;
    }
    return (Search){index, graph, g_new0(Arrival, nodes), g_new0(unsigned, nodes),
                    .shown = g_new0(bool, edges)};
}

static void search_clear(Search *search)
{
    digraph_clear(&search->graph);
    g_free(search->arrivals);
    g_free(search->queue);
    g_free(search->component);
    g_free(search->shown);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

static const char *path_of(const Search *search, unsigned id)
{
    return ((const File *)search->index->nodes->pdata[id])->path;
}

/* The way by which the last search came from @start to @goal. */
static const char **trace(Search *search, unsigned start, unsigned goal)
{
    unsigned length = 2;
    for (unsigned at = goal; search->arrivals[at].from != start; at = search->arrivals[at].from)
        length++;
    const char **chain = g_new0(const char *, length + 1);
    for (unsigned at = goal; --length; at = search->arrivals[at].from) {
        chain[length] = path_of(search, at);
        search->shown[search->arrivals[at].edge] = true;
    }
    chain[0] = path_of(search, start);
    return chain;
}

/* The shortest chain from @start to @goal that begins with one of the edges @first to @end. */
static const char **shortest(Search *search, unsigned start, unsigned first, unsigned end,
                             unsigned goal)
{
    const Digraph *graph = &search->graph;
    search->stamp++;
    search->queue[0] = start;
    for (unsigned i = 0, length = 1; i < length; i++) {
        unsigned at = search->queue[i], stop = i ? graph->first[at + 1] : end;
        for (unsigned edge = i ? graph->first[at] : first; edge < stop; edge++) {
            unsigned to = graph->to[edge];
            if (search->arrivals[to].stamp == search->stamp || (to == start && to != goal) ||
                (search->component && search->component[to] != search->component[goal]))
                continue;
            search->arrivals[to] = (Arrival){search->stamp, at, edge};
            if (to == goal)
                return trace(search, start, goal);
            search->queue[length++] = to;
        }
    }
    return NULL;
}

static inclmap_chains *chains_new(void)
{
    inclmap_chains *chains = g_new0(inclmap_chains, 1);
    chains->chains = g_ptr_array_new_with_free_func(g_free);
    return chains;
}

inclmap_chains *inclmap_index_cycles(inclmap_index *index)
{
    inclmap_chains *cycles = chains_new();
    g_auto(Search) search = search_new(index);
    const Digraph *graph = &search.graph;
    g_autofree unsigned *found = g_new0(unsigned, graph->count); /* by component */
    search.component = digraph_components(graph, NULL);
    for (unsigned i = 0; i < index->files->len; i++) {
        unsigned id = ((const File *)index->files->pdata[i])->id, tangle = search.component[id];
        for (unsigned edge = graph->first[id]; edge < graph->first[id + 1]; edge++) {
            if (search.shown[edge] || search.component[graph->to[edge]] != tangle)
                continue;
            if (found[tangle]++ < CYCLES_PER_TANGLE)
                g_ptr_array_add(cycles->chains, shortest(&search, id, edge, edge + 1, id));
            else
                cycles->omitted++;
        }
    }
    return cycles;
}

static const File *find_target(inclmap_index *index, const char *name)
{
    const File *file = index_lookup(index, name);
    if (file || !name)
        return file;
    g_autofree char *text = g_strdup(name);
    Include include = {0};
    include_set_spelling(&include, text);
    return g_hash_table_lookup(index->by_spelling, include.spelling);
}

inclmap_chains *inclmap_index_why(inclmap_index *index, const char *from, const char *to,
                                  char **error)
{
    const File *start = index_lookup(index, from), *goal = find_target(index, to);
    if (!start || !goal) {
        const char *name = start ? to : from;
        set_error(error, "%s: no such file among the inputs", name ? name : "");
        return NULL;
    }
    inclmap_chains *chains = chains_new();
    g_auto(Search) search = search_new(index);
    const unsigned *edges = &search.graph.first[start->id];
    const char **chain = shortest(&search, start->id, edges[0], edges[1], goal->id);
    if (chain)
        g_ptr_array_add(chains->chains, chain);
    return chains;
}

const char *const *inclmap_chains_get(const inclmap_chains *chains, size_t position)
{
    return position < chains->chains->len ? chains->chains->pdata[position] : NULL;
}

size_t inclmap_chains_omitted(const inclmap_chains *chains)
{
    return chains->omitted;
}

void inclmap_chains_free(inclmap_chains *chains)
{
    if (chains)
        g_ptr_array_unref(chains->chains);
    g_free(chains);
}
