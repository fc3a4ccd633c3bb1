/*
 * Cycles among the project's files. A tangle is a set of files that all reach each other when the
 * includes of all units are taken together; any unit's cycle lies within one.
 */
#include "cycles.h"

#include <string.h>

typedef struct {
    inclmap_index *index;
    unsigned *tangles;       /* by File.id */
    size_t *found, most;     /* by tangle: how many cycles it has been given, and may be */
    bool *tangled, *settled; /* by IncludeLine.id */
    unsigned *twins;         /* the same: lines with the same two ends form a ring */
    Search search;
    inclmap_chains *cycles;
} Hunt;

/* A line of a unit's graph that lies on a cycle there. */
typedef struct {
    const IncludeLine *line;
    unsigned from, edge;
} Lead;

static bool is_among_project_files(const IncludeLine *line)
{
    return !line->from->system && !line->to->system && !(line->flags & INCLUDE_UNDRAWN);
}

/* A scan ends, so a guard stops each such file. A mere list may as well describe an endless loop.
 */
static bool is_harmless(const IncludeLine *line)
{
    return line->from == line->to && line->from->index->units->len;
}

static void find_tangles(Hunt *hunt)
{
    const GPtrArray *lines = hunt->index->lines;
    g_autofree unsigned *tails = g_new0(unsigned, lines->len);
    g_autofree unsigned *heads = g_new0(unsigned, lines->len);
    unsigned count = 0;
    for (unsigned id = 0; id < lines->len; id++) {
        const IncludeLine *line = lines->pdata[id];
        hunt->tangled[id] = is_among_project_files(line) && !is_harmless(line);
        tails[count] = line->from->id;
        heads[count] = line->to->id;
        count += hunt->tangled[id];
    }
    g_auto(Digraph) graph = digraph_from_pairs(hunt->index->nodes->len, tails, heads, count, NULL);
    hunt->tangles = digraph_components(&graph, NULL);
    for (unsigned id = 0; id < lines->len; id++) {
        const IncludeLine *line = lines->pdata[id];
        hunt->tangled[id] &= hunt->tangles[line->from->id] == hunt->tangles[line->to->id];
    }
}

static void link_twins(Hunt *hunt)
{
    const GPtrArray *nodes = hunt->index->nodes;
    g_autofree const IncludeLine **latest = g_new0(const IncludeLine *, nodes->len);
    for (unsigned id = 0, count; id < nodes->len; id++) {
        const IncludeLine *const *lines = file_lines(nodes->pdata[id], INCLMAP_INCLUDES, &count);
        for (unsigned i = 0; i < count; i++) {
            const IncludeLine *line = lines[i], *twin = latest[line->to->id];
            bool has_twin = twin && twin->from == line->from;
            hunt->twins[line->id] = has_twin ? hunt->twins[twin->id] : line->id;
            if (has_twin)
                hunt->twins[twin->id] = line->id;
            latest[line->to->id] = line;
        }
    }
}

static void settle(Hunt *hunt, const IncludeLine *line)
{
    for (unsigned id = line->id; !hunt->settled[id]; id = hunt->twins[id])
        hunt->settled[id] = true;
}

/* The tangled lines of the current graph, as a graph of their own. @lines gets them, by edge. */
static Digraph tangled_part(const Hunt *hunt, const Sweep *sweep, const IncludeLine **lines)
{
    const Digraph *graph = &sweep->graph;
    Digraph part = {graph->count, g_new0(unsigned, graph->count + 1),
                    g_new0(unsigned, graph->first[graph->count])};
    for (unsigned vertex = 0, count = 0; vertex < graph->count; vertex++) {
        for (unsigned edge = graph->first[vertex]; edge < graph->first[vertex + 1]; edge++)
            if (hunt->tangled[sweep->lines[edge]->id]) {
                lines[count] = sweep->lines[edge];
                part.to[count++] = graph->to[edge];
            }
        part.first[vertex + 1] = count;
    }
    return part;
}

static int compare_leads(const void *left, const void *right)
{
    return strcmp(((const Lead *)left)->line->from->path, ((const Lead *)right)->line->from->path);
}

/* The lines of @graph that lie on a cycle and are not settled, by file and in source order. */
static GArray *find_leads(const Hunt *hunt, const Digraph *graph, const IncludeLine **lines)
{
    g_autofree unsigned *component = digraph_components(graph, NULL);
    GArray *leads = g_array_new(false, false, sizeof(Lead));
    for (unsigned vertex = 0; vertex < graph->count; vertex++)
        for (unsigned edge = graph->first[vertex]; edge < graph->first[vertex + 1]; edge++)
            if (component[vertex] == component[graph->to[edge]] && !hunt->settled[lines[edge]->id])
                g_array_append_val(leads, ((Lead){lines[edge], vertex, edge}));
    g_array_sort(leads, compare_leads);
    return leads;
}

static void hunt_in_graph(Hunt *hunt, const Sweep *sweep)
{
    g_autofree const IncludeLine **lines =
        g_new0(const IncludeLine *, sweep->graph.first[sweep->graph.count]);
    g_auto(Digraph) graph = tangled_part(hunt, sweep, lines);
    g_autoptr(GArray) leads = find_leads(hunt, &graph, lines);
    for (unsigned i = 0; i < leads->len; i++) {
        const Lead *lead = &g_array_index(leads, Lead, i);
        if (hunt->settled[lead->line->id])
            continue;
        settle(hunt, lead->line);
        if (hunt->found[hunt->tangles[lead->line->from->id]]++ >= hunt->most) {
            hunt->cycles->omitted++;
            continue;
        }
        search_cycle(&hunt->search, &graph, lead->from, lead->edge);
        Chain cycle = chain_trace(&hunt->search, lines, sweep->unit);
        for (unsigned step = 0; step < cycle.length; step++)
            settle(hunt, cycle.lines[step]);
        chains_add(hunt->cycles, cycle);
    }
}

static Sweep *sweep_to_tangles(const Hunt *hunt)
{
    const GPtrArray *lines = hunt->index->lines;
    g_autofree bool *files = g_new0(bool, hunt->index->nodes->len);
    for (unsigned id = 0; id < lines->len; id++)
        files[((const IncludeLine *)lines->pdata[id])->from->id] |= hunt->tangled[id];
    return sweep_new(hunt->index, marks_spread(hunt->index, files, INCLMAP_INCLUDED_BY));
}

static int compare_cycles(const void *left, const void *right)
{
    return strcmp(((const Chain *)left)->names[0], ((const Chain *)right)->names[0]);
}

inclmap_chains *find_cycles(inclmap_index *index, bool *settled, size_t most)
{
    index_seal(index);
    g_autofree size_t *found = g_new0(size_t, index->nodes->len);
    g_autofree bool *tangled = g_new0(bool, index->lines->len);
    g_autofree unsigned *twins = g_new0(unsigned, index->lines->len);
    Hunt hunt = {index, NULL, found, most, tangled, settled, twins, .cycles = chains_new()};
    find_tangles(&hunt);
    link_twins(&hunt);
    g_autoptr(Sweep) sweep = sweep_to_tangles(&hunt);
    while (sweep_next(sweep))
        hunt_in_graph(&hunt, sweep);
    g_array_sort(hunt.cycles->chains, compare_cycles);
    search_clear(&hunt.search);
    g_free(hunt.tangles);
    return hunt.cycles;
}

inclmap_chains *inclmap_index_cycles_up_to(inclmap_index *index, size_t most)
{
    g_autofree bool *settled = g_new0(bool, index->lines->len);
    return find_cycles(index, settled, most);
}

inclmap_chains *inclmap_index_cycles(inclmap_index *index)
{
    return inclmap_index_cycles_up_to(index, CYCLES_PER_TANGLE);
}

inclmap_chains *inclmap_index_self_includes(inclmap_index *index)
{
    index_seal(index);
    inclmap_chains *chains = chains_new();
    for (unsigned i = 0, count; i < index->files->len; i++) {
        const IncludeLine *const *lines =
            file_lines(index->files->pdata[i], INCLMAP_INCLUDES, &count);
        for (unsigned j = 0; j < count; j++)
            if (is_among_project_files(lines[j]) && is_harmless(lines[j])) {
                chains_add_line(chains, lines[j]);
                break;
            }
    }
    return chains;
}
