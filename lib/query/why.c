#include "why.h"

#include "selection.h"

/* In "why does src need src/ui?", src can only mean the rest of it. */
static void part_nested(bool *from, bool *to, unsigned count)
{
    bool only_from = false, only_to = false;
    for (unsigned id = 0; id < count; id++) {
        only_from |= from[id] && !to[id];
        only_to |= to[id] && !from[id];
    }
    bool *outer = only_from ? from : to, *inner = only_from ? to : from;
    for (unsigned id = 0; (only_from || only_to) && id < count; id++)
        outer[id] &= !inner[id];
}

/* What decides whether a unit reads `from`, and what may lie on a chain. */
static bool *files_that_matter(const Dependency *dependency)
{
    const inclmap_index *index = dependency->index;
    bool *kept = marks_spread(index, dependency->from, INCLMAP_INCLUDED_BY);
    g_autofree bool *after = marks_spread(index, dependency->from, INCLMAP_INCLUDES);
    g_autofree bool *before = marks_spread(index, dependency->to, INCLMAP_INCLUDED_BY);
    for (unsigned id = 0; id < index->nodes->len; id++)
        kept[id] |= after[id] && before[id];
    return kept;
}

Dependency dependency_new(const inclmap_selection *from, const inclmap_selection *to)
{
    inclmap_index *index = from->index;
    unsigned count = index->nodes->len;
    Dependency dependency = {.index = index,
                             .from = g_memdup2(from->marks, count * sizeof(bool)),
                             .to = g_memdup2(to->marks, count * sizeof(bool)),
                             .removed = g_new0(bool, index->lines->len)};
    part_nested(dependency.from, dependency.to, count);
    dependency.sweep = sweep_new(index, files_that_matter(&dependency));
    return dependency;
}

void dependency_clear(Dependency *dependency)
{
    g_free(dependency->from);
    g_free(dependency->to);
    g_free(dependency->removed);
    sweep_free(dependency->sweep);
    search_clear(&dependency->search);
}

void dependency_begin(Dependency *dependency)
{
    const Sweep *sweep = dependency->sweep;
    search_begin(&dependency->search, &sweep->graph);
    for (unsigned vertex = 0; vertex < sweep->graph.count; vertex++)
        if (dependency->from[sweep->ids[vertex]])
            search_add_start(&dependency->search, vertex);
}

bool dependency_next(Dependency *dependency)
{
    Search *search = &dependency->search;
    while (search_next(search)) {
        if (dependency->removed[dependency->sweep->lines[search->edge]->id])
            continue;
        if (dependency->to[dependency->sweep->ids[search->to]])
            return true;
        search_follow(search);
    }
    return false;
}

Chain dependency_chain(Dependency *dependency)
{
    Sweep *sweep = dependency->sweep;
    Chain best = {0};
    sweep_union(sweep);
    dependency_begin(dependency);
    if (!dependency_next(dependency))
        return best;

    /* No unit can do better than all of them together. */
    unsigned least = search_length(&dependency->search);
    for (sweep_rewind(sweep); best.length != least && sweep_next(sweep);) {
        dependency_begin(dependency);
        if (dependency_next(dependency) &&
            (!best.length || search_length(&dependency->search) < best.length)) {
            g_free(best.lines);
            best = chain_trace(&dependency->search, sweep->lines, sweep->unit);
        }
    }
    return best;
}

inclmap_chains *inclmap_chain_between(const inclmap_selection *from, const inclmap_selection *to)
{
    g_auto(Dependency) dependency = dependency_new(from, to);
    inclmap_chains *chains = chains_new();
    Chain chain = dependency_chain(&dependency);
    if (chain.length)
        chains_add(chains, chain);
    return chains;
}

inclmap_chains *inclmap_index_why(inclmap_index *index, const char *from, const char *to,
                                  char **error)
{
    g_autoptr(inclmap_selection) starts = inclmap_selection_new(index);
    g_autoptr(inclmap_selection) goals = inclmap_selection_new(index);
    if (!inclmap_selection_add(starts, from, error) || !inclmap_selection_add(goals, to, error))
        return NULL;
    return inclmap_chain_between(starts, goals);
}
