#include "plan.h"

#include <string.h>

#include "likeness.h"

/* One graph, while its fate is decided. */
typedef struct {
    const Planner *planner;
    const Source *source;
    Choice choice;
    bool on_site;
    const char *reason;
    bool is_certain; /* the reason is a change that we saw, and the graph does not have it yet */
} Case;

static GBytes *own_file(const Case *graph, const char *ending)
{
    return survey_read_own(graph->planner->sources->survey, graph->source->entry,
                           graph->choice.direction, ending);
}

/* Its DOT in the site's look, from the includes that are wanted or from those shown; or NULL. */
static char *dot_of(const Case *graph, bool wanted)
{
    const Planner *planner = graph->planner;
    return site_index_dot(wanted ? planner->refresher->index : planner->look->shown, graph->choice,
                          planner->look->options);
}

static bool is_drawn_from(const Case *graph, const char *dot)
{
    g_autoptr(GBytes) sum = own_file(graph, ".md5");
    return is_signed(graph->planner->sources->survey, sum, dot);
}

static bool has_other_boxes(const Case *graph, const char *dot)
{
    g_autoptr(GBytes) map = own_file(graph, ".map");
    return map && !has_same_boxes(map, dot);
}

/* Where no list says what a file included, the graph itself is compared. */
static const char *guess_reason(const Case *graph, const char *dot)
{
    const Causes *causes = graph->planner->causes;
    inclmap_direction way = graph->choice.direction;
    const char *guess = g_hash_table_lookup(causes->guesses[way], graph->source);
    if (!graph->on_site)
        return dot ? guess : NULL;
    if (guess && graph->planner->sources->doxyfile && graph->planner->sources->survey->has_sums)
        return guess;
    guess = guess ? guess : way == INCLMAP_INCLUDED_BY ? causes->any_guess : NULL;
    return guess && has_other_boxes(graph, dot) ? guess : NULL;
}

static void find_reason(Case *graph)
{
    const Causes *causes = graph->planner->causes;
    inclmap_direction way = graph->choice.direction;
    const char *change = g_hash_table_lookup(causes->changes[way], graph->source);
    if (!change && !causes->any_guess &&
        !g_hash_table_contains(causes->guesses[way], graph->source))
        return;
    g_autofree char *wanted = dot_of(graph, true);
    if (is_drawn_from(graph, wanted))
        return;
    g_autofree char *shown = change ? dot_of(graph, false) : NULL;
    graph->is_certain = change && g_strcmp0(shown, wanted) != 0;
    graph->reason = graph->is_certain ? change : guess_reason(graph, wanted);
}

/* Without a Doxyfile we may not know all that a graph shows, or why it leaves something out. */
static bool is_unexplained(const Case *graph)
{
    const Planner *planner = graph->planner;
    inclmap_direction way = graph->choice.direction;
    bool restyles = planner->refresher->restyles && !graph->source->entry->restyled[way];
    if (planner->sources->doxyfile || !(graph->is_certain || (restyles && !graph->reason)) ||
        g_hash_table_contains(planner->causes->guesses[way], graph->source))
        return false;
    g_autoptr(GBytes) sum = own_file(graph, ".md5");
    g_autofree char *shown = dot_of(graph, false);
    return sum && !is_signed(planner->sources->survey, sum, shown) && has_other_boxes(graph, shown);
}

static bool is_drawable(const Case *graph)
{
    const Refresher *refresher = graph->planner->refresher;
    return refresher->restyles
               ? inclmap_index_has_graph(refresher->index, graph->choice.root,
                                         graph->choice.direction)
               : doxygen_draws(refresher->index, graph->choice, graph->planner->look->options);
}

static Fate remove_since(Case *graph, const char *reason)
{
    graph->reason = graph->reason ? graph->reason : reason;
    return FATE_REMOVE;
}

static Fate fate_of_present(Case *graph)
{
    const Planner *planner = graph->planner;
    const Source *source = graph->source;
    inclmap_direction way = graph->choice.direction;
    if (source->presence == SOURCE_DELETED) {
        g_autofree char *gone = g_strdup_printf("%s is gone", source_name(source));
        graph->reason = sources_keep(planner->sources, gone);
        return FATE_REMOVE;
    }
    if (may_wish_otherwise(planner->wishes, source) && !is_wished(planner->wishes, source, way) &&
        planner->wishes->laid_out[way])
        return remove_since(graph, "its file no longer asks for it");
    if (is_unexplained(graph))
        return FATE_UNEXPLAINED;
    g_autoptr(GBytes) kept = source->entry->restyled[way] ? own_file(graph, ".md5") : NULL;
    if ((graph->reason || (source->entry->restyled[way] && !kept)) && !is_drawable(graph))
        return remove_since(graph, "Doxygen would not draw it");
    return kept || inclmap_index_has_graph(planner->refresher->index, graph->choice.root, way)
               ? FATE_REFRESH
               : FATE_LEAVE;
}

/* A graph that Doxygen could have drawn, and did not, is one that the author does not want. */
static Fate fate_of_absent(Case *graph, bool is_due)
{
    const Planner *planner = graph->planner;
    const Source *source = graph->source;
    inclmap_direction way = graph->choice.direction;
    if (!inclmap_index_has_graph(planner->refresher->index, graph->choice.root, way))
        return FATE_LEAVE;
    bool lacking = planner->wishes->fills || is_due || source->entry->has_section[way];
    bool may_differ = may_wish_otherwise(planner->wishes, source);
    if (!lacking && !may_differ && !graph->reason && !planner->refresher->restyles)
        return FATE_LEAVE;
    bool was_refused = !lacking && !may_differ && (graph->is_certain || !graph->reason) &&
                       doxygen_draws(planner->look->shown, graph->choice, planner->look->options);
    if (was_refused || !is_drawable(graph) ||
        !(source->entry->has_section[way] || is_wished(planner->wishes, source, way)))
        return FATE_LEAVE;
    graph->reason = graph->reason ? graph->reason : "its page lacks it";
    return FATE_REFRESH;
}

/* The lowest number from @least on that no folding section of the page of @entry has. */
static unsigned free_section(const Survey *survey, const SiteEntry *entry, unsigned least)
{
    if (!survey->opening[0] || !strstr(survey->opening[0], " id=\""))
        return least;
    g_autoptr(GBytes) page = survey_read(survey, entry->page, survey->extension);
    for (;; least++) {
        g_autofree char *id = g_strdup_printf(" id=\"dynsection-%u\"", least);
        if (!span_find(span_of_bytes(page), id))
            return least;
    }
}

static Step plan_step(const Planner *planner, unsigned position, inclmap_direction way)
{
    const Source *source = planner->sources->all->pdata[position];
    const SiteEntry *entry = source->entry;
    Case graph = {planner, source, {source->key, way}, .on_site = entry->graphs[way]};
    char *name = graph.on_site ? g_strdup(entry->graphs[way])
                               : inclmap_graph_name(planner->refresher->index, source->key, way,
                                                    planner->look->options);
    g_autofree char *due = journal_get(planner->sources->journal, JOURNAL_DUE, name);
    find_reason(&graph);
    if (due) {
        graph.reason = sources_keep(planner->sources, due);
        graph.is_certain = false;
    }
    Fate fate = graph.on_site ? fate_of_present(&graph) : fate_of_absent(&graph, due);
    bool is_due = graph.reason && fate != FATE_LEAVE && fate != FATE_UNEXPLAINED &&
                  (due || graph.is_certain || !entry->restyled[way]);
    return (Step){
        {planner->refresher, position, graph.choice, name, .reason = graph.reason}, fate, is_due};
}

static void clear_step(void *step)
{
    g_free(((Step *)step)->task.graph);
}

GArray *plan_steps(const Planner *planner)
{
    const Survey *survey = planner->sources->survey;
    GArray *steps = g_array_new(false, false, sizeof(Step));
    g_array_set_clear_func(steps, clear_step);
    for (unsigned i = 0; i < survey->entries->len; i++) {
        const SiteEntry *entry = survey->entries->pdata[i];
        unsigned section = 0;
        for (inclmap_direction way = INCLMAP_INCLUDES;
             entry->has_page && way <= INCLMAP_INCLUDED_BY; way++) {
            Step step = plan_step(planner, i, way);
            if (step.fate == FATE_REFRESH && !entry->has_section[way])
                section = 1 + (step.task.section = free_section(survey, entry, section));
            g_array_append_val(steps, step);
        }
    }
    return steps;
}
