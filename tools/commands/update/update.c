/* inclmap update: regenerate the include graphs of a built Doxygen site in place. */
#include <errno.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "adopt.h"
#include "cli/batch-options.h"
#include "cli/choice.h"
#include "commands/commands.h"
#include "refresh.h"

typedef struct {
    char *const *inputs;
    ProjectSettings project;
    ChoiceSettings choice;
    BatchSettings batch;
    bool max_nodes_given;
} UpdateSettings;

/* Doxygen's XML brings the settings that a Doxyfile would. */
static bool read_recorded_settings(Project *project, const UpdateSettings *settings, char **error)
{
    for (char *const *input = settings->inputs; *input && !settings->project.doxyfile; input++) {
        g_autofree char *path = g_build_filename(*input, INCLMAP_DOXYFILE_XML, NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return (project->doxyfile = inclmap_doxyfile_read(path, error)) &&
                   inclmap_options_use_doxyfile(project->options, project->doxyfile, error);
    }
    return true;
}

static bool load(Project *project, Survey *survey, const UpdateSettings *settings, char **error)
{
    /* Doxygen does not mark what is missing, and a graph that has not changed should stay. */
    inclmap_options_set(project->options, "mark-missing", "no", NULL);
    if (survey->version)
        inclmap_options_set(project->options, "doxygen-version", survey->version, NULL);
    if (!read_recorded_settings(project, settings, error) ||
        !project_load(project, &settings->project, settings->inputs, error) ||
        !adopt_site(project, survey, error))
        return false;
    inclmap_options_set(project->options, "html-extension", survey->extension, NULL);
    if (!project->doxyfile)
        calibrate(project, survey, settings->max_nodes_given);
    return true;
}

static bool set_up(Refresher *refresher, const Project *project, char **error)
{
    const Survey *survey = refresher->survey;
    const inclmap_doxyfile *doxyfile = project->doxyfile;
    const char *setting = doxyfile ? inclmap_doxyfile_text(doxyfile, "DOT_IMAGE_FORMAT") : NULL;
    const char *format = survey->format ? survey->format : setting && *setting ? setting : "png";
    if (!g_str_has_prefix(format, "png") && !g_str_has_prefix(format, "svg"))
        return fail(error, "%s: its pictures are %s; only png and svg can be updated", survey->path,
                    format);
    refresher->svg = g_str_has_prefix(format, "svg");
    refresher->open_window =
        survey->links_open_window ||
        (doxyfile && inclmap_doxyfile_switch(doxyfile, "EXT_LINKS_IN_WINDOW", false));
    refresher->locks = memfd_create("pages", MFD_CLOEXEC);
    return refresher->locks >= 0 || fail(error, "cannot make locks: %s", g_strerror(errno));
}

/* With no Doxyfile to ask, a site that has graphs of only one kind is taken to want only those. */
static bool may_add(const Project *project, const Survey *survey, inclmap_direction way)
{
    static const char *const settings[] = {"INCLUDE_GRAPH", "INCLUDED_BY_GRAPH"};
    if (project->doxyfile)
        return inclmap_doxyfile_switch(project->doxyfile, settings[way], true);
    return survey->graph_count[way] || !survey->graph_count[!way];
}

static void task_free(void *task)
{
    g_free(((Task *)task)->graph);
    g_free(task);
}

static Job task_job(Task *task, const SiteEntry *entry, const Batch *batch)
{
    const Refresher *refresher = task->refresher;
    const char *formats[] = {refresher->svg ? "svg" : batch_png_format(batch), "map", "cmapx"};
    const char *endings[] = {refresher->svg ? ".svg" : ".png", ".map", ".cmapx"};
    Job job = {.name = g_path_get_basename(task->graph),
               .choice = {entry->file, task->direction},
               .output_count = refresher->survey->edge_areas ? 3 : 2,
               .data = task};
    for (unsigned i = 0; i < job.output_count; i++)
        job.outputs[i] = (Output){formats[i], g_strconcat(task->graph, endings[i], NULL)};
    return job;
}

typedef struct {
    const Project *project;
    const Refresher *refresher;
    Batch *batch;
    GPtrArray *tasks;
    GHashTable *chosen[2]; /* by direction, the set of roots */
    bool whole;            /* no option narrows the choice */
} Plan;

/* Add a job for the graph, or remove it at once if it is no more. */
static bool plan_graph(const Plan *plan, unsigned position, inclmap_direction way, char **error)
{
    const Project *project = plan->project;
    const Survey *survey = plan->refresher->survey;
    const SiteEntry *entry = survey->entries->pdata[position];
    bool wanted = g_hash_table_contains(plan->chosen[way], entry->file) &&
                  (entry->graphs[way] || may_add(project, survey, way));
    bool gone = plan->whole && entry->graphs[way] &&
                !inclmap_index_has_graph(project->index, entry->file, way);
    if (!wanted && !gone)
        return true;
    if (entry->fault)
        return fail(error, "%s/%s%s: %s", survey->path, entry->page, survey->extension,
                    entry->fault);
    Task *task = g_new(Task, 1);
    *task = (Task){plan->refresher, position, way,
                   entry->graphs[way]
                       ? g_strdup(entry->graphs[way])
                       : inclmap_graph_name(project->index, entry->file, way, project->options)};
    g_ptr_array_add(plan->tasks, task);
    if (wanted) {
        batch_add(plan->batch, task_job(task, entry, plan->batch));
        return true;
    }
    report("%s: %s, as it has no edges any more", task->graph,
           plan->refresher->check ? "would be removed" : "removed");
    return remove_graph(task, error);
}

static int refresh_all(const UpdateSettings *settings, const Project *project,
                       const Refresher *refresher)
{
    char *error = NULL;
    g_autoptr(GArray) choices = project_choose(project, &settings->choice, &error);
    if (!choices)
        return report_failure(error);
    g_autoptr(GHashTable) includes = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) included_by = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) tasks = g_ptr_array_new_with_free_func(task_free);
    g_autoptr(Batch) batch =
        batch_new(&settings->batch, project->index, project->options, refresher->survey->folder);
    Plan plan = {project,
                 refresher,
                 batch,
                 tasks,
                 {includes, included_by},
                 !settings->choice.roots->len && !settings->choice.ways_given};
    for (unsigned i = 0; i < choices->len; i++) {
        const Choice *choice = &g_array_index(choices, Choice, i);
        g_hash_table_add(plan.chosen[choice->direction], (char *)choice->root);
    }
    int status = EXIT_SUCCESS;
    for (unsigned i = 0; i < refresher->survey->entries->len; i++) {
        const SiteEntry *entry = refresher->survey->entries->pdata[i];
        if (entry->file && !(plan_graph(&plan, i, INCLMAP_INCLUDES, &error) &&
                             plan_graph(&plan, i, INCLMAP_INCLUDED_BY, &error)))
            status = report_failure(g_steal_pointer(&error));
    }
    batch_run(batch, refresh_graph);
    return batch_finish(batch) | status;
}

static int update(const char *path, const UpdateSettings *settings)
{
    char *error = NULL;
    g_autoptr(Folder) folder =
        folder_open(path, "update", FOLDER_FOREIGN | batch_folder_flags(&settings->batch), &error);
    g_autoptr(Survey) survey = folder ? survey_new(folder, path, &error) : NULL;
    g_autoptr(Project) project = project_new();
    Refresher refresher = {
        .survey = survey, .index = project->index, .check = settings->batch.check};
    if (!survey || !load(project, survey, settings, &error) || !set_up(&refresher, project, &error))
        return report_failure(error);
    int status = refresh_all(settings, project, &refresher);
    close(refresher.locks);
    return status;
}

static int run_update(const Cli *cli)
{
    const char *path = cli->operands[0];
    if (!path)
        cli_misuse(cli, "no HTMLDIR");
    if (!cli->operands[1] && !cli_value(cli, "doxyfile"))
        cli_misuse(cli, "no INPUT, and no --doxyfile to take it from");
    if (g_strcmp0(cli_value(cli, "map-style"), "html") == 0)
        cli_misuse(cli, "--map-style html is not for Doxygen's pages, which have their own style");
    UpdateSettings settings = {cli->operands + 1, parse_project_settings(cli, cli->operands + 1),
                               parse_choice_settings(cli), parse_batch_settings(cli),
                               cli_value(cli, "max-nodes")};
    settings.project.pages = PAGES_KNOWN;
    int status = update(path, &settings);
    project_settings_clear(&settings.project);
    choice_settings_clear(&settings.choice);
    return status;
}

static const CliOption *const tables[] = {INPUT_TABLES, choice_options, view_options, batch_options,
                                          NULL};

const Command update_command = {"update", "HTMLDIR [INPUT]...",
                                "Regenerate the include graphs of a built Doxygen site in place",
                                tables, .run = run_update};
