/*
 * The fewest includes that end a dependency. The smallest cut through all units' chains together
 * ends it, and is quick to find. Where units disagree it may also cut chains that none follows, so
 * two more steps shrink it.
 */
#include "index/error.h"
#include "why.h"

/* Trying every smaller set takes time that grows exponentially, so it stops at these. */
enum { MOST_LINES_TO_TRY = 8, MOST_WORK = 20000000 };

/* Mark what would be on a chain of the current graph if it alone of the removed lines were back. */
static void mark_in_graph(Dependency *dependency, Search *back, bool *marks)
{
    const Sweep *sweep = dependency->sweep;
    dependency_begin(dependency);
    while (dependency_next(dependency))
        continue;
    g_autofree unsigned *origins = NULL;
    g_auto(Digraph) reverse = digraph_reverse(&sweep->graph, &origins);
    search_begin(back, &reverse);
    for (unsigned vertex = 0; vertex < reverse.count; vertex++)
        if (dependency->to[sweep->ids[vertex]])
            search_add_start(back, vertex);
    while (search_next(back)) {
        const IncludeLine *line = sweep->lines[origins[back->edge]];
        marks[line->id] |= search_has(&dependency->search, back->to);
        if (!dependency->removed[line->id] && !dependency->from[line->from->id])
            search_follow(back);
    }
}

/* Those lines for all units, by IncludeLine.id. The caller frees it. */
static bool *lines_on_chains(Dependency *dependency)
{
    bool *marks = g_new0(bool, dependency->index->lines->len);
    g_auto(Search) back = {0};
    for (sweep_rewind(dependency->sweep); sweep_next(dependency->sweep);)
        mark_in_graph(dependency, &back, marks);
    return marks;
}

/* The flow runs backwards, for the cut nearest to the goal: that takes the least else with it. */
static GPtrArray *cut_all_units(Dependency *dependency)
{
    const GPtrArray *all = dependency->index->lines;
    unsigned start = dependency->index->nodes->len, goal = start + 1;
    g_autofree bool *used = lines_on_chains(dependency);
    g_autofree unsigned *tails = g_new0(unsigned, all->len);
    g_autofree unsigned *heads = g_new0(unsigned, all->len);
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    for (unsigned id = 0; id < all->len; id++) {
        const IncludeLine *line = all->pdata[id];
        if (!used[id])
            continue;
        tails[lines->len] = dependency->to[line->to->id] ? goal : line->to->id;
        heads[lines->len] = dependency->from[line->from->id] ? start : line->from->id;
        g_ptr_array_add(lines, all->pdata[id]);
    }
    g_autofree unsigned *origins = NULL;
    g_auto(Digraph) graph = digraph_from_pairs(goal + 1, tails, heads, lines->len, &origins);
    g_autofree bool *fixed = g_new0(bool, lines->len);
    g_autofree bool *chosen = g_new0(bool, lines->len);
    for (unsigned edge = 0; edge < lines->len; edge++)
        fixed[edge] = !line_is_editable(lines->pdata[origins[edge]]);
    digraph_cut(&graph, fixed, goal, start, chosen);
    GPtrArray *cut = g_ptr_array_new();
    for (unsigned edge = 0; edge < lines->len; edge++)
        if (chosen[edge])
            g_ptr_array_add(cut, lines->pdata[origins[edge]]);
    g_ptr_array_sort(cut, compare_includes);
    return cut;
}

static void remove_only(Dependency *dependency, const GPtrArray *lines)
{
    for (unsigned id = 0; id < dependency->index->lines->len; id++)
        dependency->removed[id] = false;
    for (unsigned i = 0; i < lines->len; i++)
        dependency->removed[((const IncludeLine *)lines->pdata[i])->id] = true;
}

/* Take a line out of @cut that no unit needs cut. False if there is none. */
static bool drop_spare_line(Dependency *dependency, GPtrArray *cut)
{
    remove_only(dependency, cut);
    g_autofree bool *needed = lines_on_chains(dependency);
    for (unsigned i = 0; i < cut->len; i++)
        if (!needed[((const IncludeLine *)cut->pdata[i])->id])
            return g_ptr_array_remove_index(cut, i);
    return false;
}

/* Complete @cut with at most @more lines. Some line of any chain that is left must be one. */
static bool complete_cut(Dependency *dependency, GPtrArray *cut, unsigned more, size_t work_limit)
{
    if (dependency->sweep->work > work_limit)
        return false;
    Chain chain = dependency_chain(dependency);
    bool complete = !chain.length;
    for (unsigned i = chain.length; more && !complete && i-- > 0;) {
        if (!line_is_editable(chain.lines[i]))
            continue;
        dependency->removed[chain.lines[i]->id] = true;
        complete = complete_cut(dependency, cut, more - 1, work_limit);
        dependency->removed[chain.lines[i]->id] = false;
        if (complete)
            g_ptr_array_add(cut, (IncludeLine *)chain.lines[i]);
    }
    g_free(chain.lines);
    return complete;
}

static GPtrArray *shrink_cut(Dependency *dependency, GPtrArray *cut)
{
    while (drop_spare_line(dependency, cut))
        continue;
    size_t work_limit = dependency->sweep->work + MOST_WORK;
    while (cut->len > 1 && cut->len <= MOST_LINES_TO_TRY) {
        g_autoptr(GPtrArray) smaller = g_ptr_array_new();
        remove_only(dependency, smaller);
        if (!complete_cut(dependency, smaller, cut->len - 1, work_limit))
            break;
        g_ptr_array_unref(cut);
        cut = g_steal_pointer(&smaller);
    }
    g_ptr_array_sort(cut, compare_includes);
    return cut;
}

/* Whether deleting lines can end it at all. */
static bool check_editable(Dependency *dependency, char **error)
{
    const GPtrArray *lines = dependency->index->lines;
    for (unsigned id = 0; id < lines->len; id++)
        dependency->removed[id] = line_is_editable(lines->pdata[id]);
    Chain chain = dependency_chain(dependency);
    for (unsigned id = 0; id < lines->len; id++)
        dependency->removed[id] = false;
    if (chain.length)
        set_error(error, "no line to delete: %s gets %s through %s", chain.lines[0]->from->path,
                  chain.lines[chain.length - 1]->to->path,
                  chain.lines[0]->flags & INCLUDE_FORCED ? "the compiler's command line"
                                                         : "system headers or excluded files");
    g_free(chain.lines);
    return !chain.length;
}

inclmap_chains *inclmap_cut_between(const inclmap_selection *from, const inclmap_selection *to,
                                    char **error)
{
    g_auto(Dependency) dependency = dependency_new(from, to);
    if (!check_editable(&dependency, error))
        return NULL;
    g_autoptr(GPtrArray) cut = cut_all_units(&dependency);
    if (dependency.index->units->len)
        cut = shrink_cut(&dependency, cut);
    inclmap_chains *chains = chains_new();
    for (unsigned i = 0; i < cut->len; i++)
        chains_add_line(chains, cut->pdata[i]);
    return chains;
}
