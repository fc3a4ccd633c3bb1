#include "apply.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "earlier.h"
#include "include-list.h"

enum { MAX_NAMED = 20 };

typedef struct {
    const Planner *planner;
    const Sources *sources;
    GArray *steps;
    const Chosen *chosen;
    bool check, quiet;
    bool keeps_lists; /* some graph cannot follow them, so they stay as evidence */
    bool writes_journal, has_changes, failed;
} Run;

static Step *step_at(const Run *run, unsigned position)
{
    return &g_array_index(run->steps, Step, position);
}

static bool is_chosen(const Run *run, unsigned position, inclmap_direction way)
{
    const Chosen *chosen = run->chosen;
    return chosen->ways[way] &&
           (!chosen->roots ||
            g_hash_table_contains(chosen->roots, run->sources->all->pdata[position]));
}

static void note(Run *run, bool succeeded, char **error)
{
    if (!succeeded)
        run->failed |= report_failure(g_steal_pointer(error)) != EXIT_SUCCESS;
}

/* ---- Lists ---- */

static char *link_to(const Run *run, const SiteEntry *from, const Source *target)
{
    const char *top = entry_top(from);
    if (target && target->url) {
        const char *url = inclmap_index_get(run->planner->refresher->index, target->key, "url");
        return url ? g_strconcat(*url == '.' ? top : "", url, NULL) : NULL;
    }
    const SiteEntry *entry = target ? target->entry : NULL;
    return entry && entry->has_page
               ? g_strconcat(top, entry->page, entry->has_listing ? "_source" : "",
                             run->sources->survey->extension, NULL)
               : NULL;
}

static char *list_rows(const Run *run, const Source *source)
{
    ListStyle style = {run->sources->survey->release >= INCLMAP_RELEASE(1, 9, 8),
                       run->planner->refresher->open_window};
    GString *rows = g_string_new(NULL);
    for (unsigned i = 0; i < source->wanted->len; i++) {
        const Line *line = line_at(source->wanted, i);
        g_autofree char *link = link_to(run, source->entry, line->target);
        if (line->markup)
            g_string_append(rows, line->markup);
        else
            include_list_append(rows,
                                &(ListRow){line->spelling, line->import, link,
                                           .external = link && line->target->url},
                                style);
    }
    return g_string_free(rows, false);
}

/* Whether this run brings the includes of the source at @position up to date. */
static bool takes_includes(const Run *run, unsigned position)
{
    const Source *source = run->sources->all->pdata[position];
    return !run->keeps_lists && is_chosen(run, position, INCLMAP_INCLUDES) &&
           !source->entry->fault && source_differs(source);
}

/* A file without a page is in the list just as a system header is. */
static bool changes_list(const Run *run, unsigned position)
{
    const Source *source = run->sources->all->pdata[position];
    if (!takes_includes(run, position) || !source_is_listed(run->sources, source))
        return false;
    g_autoptr(GString) old = g_string_new(NULL);
    for (unsigned i = 0; i < source->entry->list->len; i++)
        g_string_append(old, g_array_index(source->entry->list, ListRow, i).markup);
    g_autofree char *rows = list_rows(run, source);
    return !g_str_equal(rows, old->str);
}

static void replace_lists(Run *run)
{
    const Survey *survey = run->sources->survey;
    char *error = NULL;
    for (unsigned i = 0; i < survey->entries->len; i++) {
        if (!changes_list(run, i))
            continue;
        const Source *source = run->sources->all->pdata[i];
        g_autofree char *rows = list_rows(run, source);
        note(run, replace_list(survey, i, rows, &error), &error);
    }
}

/* ---- The journal ---- */

static bool open_journal(Run *run, char **error)
{
    const Survey *survey = run->sources->survey;
    Journal *journal = run->sources->journal;
    for (unsigned i = 0; i < run->steps->len; i++) {
        const Step *step = step_at(run, i);
        run->keeps_lists |= step->fate == FATE_UNEXPLAINED && step->task.reason;
        run->has_changes |= step->is_due;
    }
    for (unsigned i = 0; !run->has_changes && i < survey->entries->len; i++)
        run->has_changes = changes_list(run, i);
    bool restyles = run->planner->refresher->restyles;
    run->writes_journal = !run->check && (run->has_changes || restyles || survey->has_restyled);
    if (!run->writes_journal)
        return true;
    journal_clear(journal, JOURNAL_DUE);
    for (unsigned i = 0; i < run->steps->len; i++)
        if (step_at(run, i)->is_due)
            journal_set(journal, JOURNAL_DUE, step_at(run, i)->task.graph,
                        step_at(run, i)->task.reason);
    for (unsigned i = 0; run->has_changes && i < survey->entries->len; i++)
        if (takes_includes(run, i))
            journal_source(run->sources, run->sources->all->pdata[i]);
    if (restyles)
        look_journal(run->planner->look, journal);
    return journal_write(journal, survey->folder, error);
}

static void strike_off(const Run *run, const Task *task)
{
    if (!run->keeps_lists)
        journal_set(run->sources->journal, JOURNAL_DUE, task->graph, NULL);
}

static bool close_journal(const Run *run, char **error)
{
    const Survey *survey = run->sources->survey;
    if (!run->writes_journal)
        return true;
    bool whole = !run->chosen->roots && run->chosen->ways[0] && run->chosen->ways[1];
    if (whole && !run->failed && !run->planner->refresher->restyles) {
        journal_clear(run->sources->journal, JOURNAL_LOOK);
        if (!earlier_forget_all(survey->folder, survey->path, error))
            return false;
    }
    if (!journal_write(run->sources->journal, survey->folder, error))
        return false;
    g_autofree char *own = g_build_filename(survey->path, OWN_FOLDER, NULL);
    g_autofree char *above = g_path_get_dirname(own);
    if (rmdir(own) == 0)
        rmdir(above);
    return true;
}

/* ---- Graphs ---- */

static Job job_of(const Run *run, Task *task, const Batch *batch)
{
    const Refresher *refresher = task->refresher;
    const char *formats[] = {refresher->svg ? "svg" : batch_png_format(batch), "map", "cmapx"};
    const char *endings[] = {refresher->svg ? ".svg" : ".png", ".map", ".cmapx"};
    Job job = {.name = g_path_get_basename(task->graph),
               .cost = 1,
               .output_count = refresher->survey->edge_areas && !refresher->style ? 3 : 2,
               .data = task};
    g_autofree char *title = g_strdup_printf("%s (%s)", task->choice.root, job.name);
    job.title = sources_keep(run->sources, title);
    for (unsigned i = 0; i < job.output_count; i++)
        job.outputs[i] = (Output){formats[i], g_strconcat(task->graph, endings[i], NULL)};
    if (task->reason && !refresher->style) {
        inclmap_graph *graph = inclmap_graph_new(refresher->index, task->choice.root,
                                                 task->choice.direction, refresher->options, NULL);
        job.cost = inclmap_graph_cost(graph);
        inclmap_graph_free(graph);
    }
    return job;
}

/* Do what needs no worker. Returns whether one is needed. */
static bool start_step(Run *run, const Step *step)
{
    const Survey *survey = run->sources->survey;
    const Task *task = &step->task;
    const SiteEntry *entry = survey->entries->pdata[task->position];
    if (!is_chosen(run, task->position, task->choice.direction))
        return false;
    char *error = NULL;
    if (entry->fault) {
        if (task->choice.direction == INCLMAP_INCLUDES || !run->chosen->ways[INCLMAP_INCLUDES])
            note(run,
                 fail(&error, "%s/%s%s: %s", survey->path, entry->page, survey->extension,
                      entry->fault),
                 &error);
        return false;
    }
    if (step->fate == FATE_UNEXPLAINED)
        note(run,
             fail(&error,
                  "%s: kept, as the inputs do not explain all that it shows; give --doxyfile",
                  task->graph),
             &error);
    if (step->fate != FATE_REMOVE)
        return step->fate == FATE_REFRESH;
    report("%s: %s: %s", task->graph, run->check ? "would be removed" : "removed", task->reason);
    bool removed = remove_graph(task, &error);
    if (removed)
        strike_off(run, task);
    note(run, removed, &error);
    return false;
}

static void end_step(Run *run, const Task *task, JobResult result)
{
    const SiteEntry *entry = run->sources->survey->entries->pdata[task->position];
    bool restyled = task->refresher->restyles || entry->restyled[task->choice.direction];
    run->failed |= result == JOB_FAILED;
    if (result != JOB_FAILED)
        strike_off(run, task);
    if (result == JOB_CHANGED && run->check)
        report("%s: out of date: %s", task->graph,
               task->reason ? task->reason
               : restyled   ? "it was drawn with other options"
                            : "its files are damaged");
}

/* ---- What is left for Doxygen ---- */

static bool is_connected(const Run *run, const Source *source)
{
    const inclmap_include *use =
        inclmap_index_include(run->planner->refresher->index, source->key, INCLMAP_INCLUDED_BY, 0);
    for (unsigned i = 0; i < source->wanted->len; i++)
        if (line_at(source->wanted, i)->target)
            return true;
    return use != NULL;
}

static bool lacks_page(const Run *run, const Source *source)
{
    const Sources *sources = run->sources;
    if (source->entry || !source->input ||
        !inclmap_doxyfile_preprocesses(sources->doxyfile, source->disk))
        return false;
    if (sources->as_given)
        return source->is_new && is_connected(run, source);
    return sources->doxyfile ? source->is_new : run->has_changes && source->age == AGE_NEWER;
}

static void report_sources(Run *run)
{
    unsigned pageless = 0;
    for (unsigned i = 0; i < run->sources->all->len; i++) {
        const Source *source = run->sources->all->pdata[i];
        if (lacks_page(run, source) && ++pageless <= MAX_NAMED)
            report("%s: has no page yet", source_name(source));
        if (source->doubt)
            report("%s: has changed, but stays as the site has it: %s", source_name(source),
                   source->doubt);
        run->failed |= source->doubt && run->check;
    }
    if (run->sources->belied)
        report("%s: its page lists other includes, but is newer; touch the file if it was edited",
               source_name(run->sources->belied));
    if (pageless > MAX_NAMED)
        report("%u more files have no page yet", pageless - MAX_NAMED);
}

static void report_rest(const Run *run)
{
    const Survey *survey = run->sources->survey;
    bool edited = false;
    for (unsigned i = 0; !edited && i < run->sources->all->len; i++)
        edited = source_differs(run->sources->all->pdata[i]);
    if (!edited || !run->has_changes || run->check || run->quiet)
        return;
    if (run->planner->look->unmatched)
        report("%s: its font is not one that we could work out; --doxyfile gives it", survey->path);
    report("source listings, directory graphs and the list of files await Doxygen's next run");
}

int apply_steps(const Planner *planner, GArray *steps, const Chosen *chosen,
                const BatchSettings *settings)
{
    const Refresher *refresher = planner->refresher;
    Run run = {planner, planner->sources, steps, chosen, settings->check, .quiet = settings->quiet};
    char *error = NULL;
    g_autoptr(Batch) batch =
        batch_new(settings, refresher->index, refresher->options, refresher->survey->folder);
    if (!open_journal(&run, &error))
        return report_failure(error);
    report_sources(&run);
    replace_lists(&run);
    g_autoptr(GPtrArray) tasks = g_ptr_array_new();
    for (unsigned i = 0; i < steps->len; i++)
        if (start_step(&run, step_at(&run, i))) {
            g_ptr_array_add(tasks, &step_at(&run, i)->task);
            batch_add(batch, job_of(&run, &step_at(&run, i)->task, batch));
        }
    batch_run(batch, refresh_graph);
    for (unsigned i = 0; i < tasks->len; i++)
        end_step(&run, tasks->pdata[i], batch_result(batch, i));
    note(&run, close_journal(&run, &error), &error);
    report_rest(&run);
    return batch_finish(batch) != EXIT_SUCCESS || run.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
