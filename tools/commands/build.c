/* inclmap build */
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "batch/dot-file.h"
#include "cli/batch-options.h"
#include "cli/choice.h"
#include "cli/output.h"
#include "commands.h"

static const CliOption build_options[] = {
    {"output", 'o', "DIR", "the folder to write to", false},
    {"formats", 'T', "LIST", "any of map, png, svg, dot and html (map,png)", false},
    {0},
};

/* Each is also its files' extension. */
static const char *const formats[] = {"png", "svg", "map", "dot", "html"};
enum { PNG = 0, HTML = 4 };

typedef struct {
    Batch *batch;
    bool wanted[G_N_ELEMENTS(formats)];
    GHashTable *names; /* of every graph that the inputs have, chosen or not */
} Build;

static void parse_formats(Build *build, const Cli *cli)
{
    g_autoptr(GPtrArray) lists = cli_values(cli, "formats");
    if (!lists->len)
        g_ptr_array_add(lists, "map,png");
    g_ptr_array_add(lists, NULL);
    g_autofree char *list = g_strjoinv(",", (char **)lists->pdata);
    g_auto(GStrv) words = g_strsplit(*list ? list : " ", ",", 0);
    for (char **word = words; *word; word++) {
        size_t i = 0;
        while (i < G_N_ELEMENTS(formats) && g_ascii_strcasecmp(g_strstrip(*word), formats[i]) != 0)
            i++;
        if (i == G_N_ELEMENTS(formats))
            cli_misuse(cli, "-T takes map, png, svg, dot and html, not '%s'", *word);
        build->wanted[i] = true;
    }
    build->wanted[PNG] |= build->wanted[HTML]; /* the fragment shows it */
}

static void add_job(Build *build, Job job, const char *png_format)
{
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        if (build->wanted[i])
            job.outputs[job.output_count++] = (Output){
                i == PNG ? png_format : formats[i], g_strconcat(job.name, ".", formats[i], NULL)};
    batch_add(build->batch, job);
}

static char *name_of(const Project *project, Choice choice)
{
    return inclmap_graph_name(project->index, choice.root, choice.direction, project->options);
}

static void add_graphs(Build *build, const Project *project, const GArray *chosen)
{
    for (unsigned i = 0; i < chosen->len; i++) {
        Choice choice = g_array_index(chosen, Choice, i);
        add_job(build, (Job){.name = name_of(project, choice), .choice = choice},
                batch_png_format(build->batch));
    }
    g_autoptr(GArray) all = project_graphs(project);
    for (unsigned i = 0; i < all->len; i++)
        g_hash_table_add(build->names, name_of(project, g_array_index(all, Choice, i)));
    const char *folder;
    for (size_t i = 0; (folder = inclmap_index_folder(project->index, i)); i++) {
        char *name = name_of(project, (Choice){folder, INCLMAP_INCLUDES});
        if (name)
            g_hash_table_add(build->names, name);
    }
}

static void add_dot_files(Build *build, const GPtrArray *paths)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (unsigned i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (!g_hash_table_add(seen, g_canonicalize_filename(path, NULL)))
            continue;
        char *name = g_path_get_basename(path);
        *strrchr(name, '.') = '\0';
        g_autofree char *unread = NULL; /* its job will report it */
        g_autofree char *dot = dot_file_read(path, &unread);
        g_hash_table_add(build->names, g_strdup(name));
        add_job(build, (Job){.name = name, .dot_file = path},
                dot && dot_file_is_include_graph(path, dot) ? batch_png_format(build->batch)
                                                            : "png");
    }
}

/* The graph that @path is named after, as Doxygen names those of files and folders; or NULL. */
static char *graph_of_output(const char *path)
{
    static const char *const names[] = {"*__incl", "d?/d?\?/*__incl", "dir_*_dep"};
    const char *dot = strrchr(path, '.');
    bool has_format = false;
    for (size_t i = 0; dot && i < G_N_ELEMENTS(formats); i++)
        has_format |= g_str_equal(dot + 1, formats[i]);
    g_autofree char *name = has_format ? g_strndup(path, (size_t)(dot - path)) : NULL;
    for (size_t i = 0; name && i < G_N_ELEMENTS(names); i++)
        if (fnmatch(names[i], name, FNM_PATHNAME) == 0)
            return g_steal_pointer(&name);
    return NULL;
}

/* Only a run over a whole project can tell which graphs it no longer has. */
static bool sweep(const Build *build, Folder *folder, bool whole, char **error)
{
    static const OutputNames outputs = {.set_of = graph_of_output};
    return folder_sweep(folder, whole ? build->names : NULL, error) &&
           (!whole || folder_sweep_unrecorded(folder, build->names, &outputs, error));
}

static int draw_all(Build *build, const Project *project, const char *output,
                    const ChoiceSettings *choice, const BatchSettings *drawing)
{
    char *error;
    g_autoptr(GArray) chosen = project_choose(project, choice, &error);
    g_autoptr(Folder) folder =
        chosen ? project_open_output(project, output, "build", batch_folder_flags(drawing), &error)
               : NULL;
    if (!folder)
        return report_failure(error);
    g_autoptr(Batch) batch = build->batch =
        batch_new(drawing, project->index, project->options, folder);
    g_autoptr(GHashTable) names G_GNUC_UNUSED = build->names =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    add_graphs(build, project, chosen);
    add_dot_files(build, project->dot_files);
    if (!sweep(build, folder, inclmap_index_file_count(project->index) && !choice->roots->len,
               &error))
        return report_failure(error);
    batch_run(batch, batch_update_outputs);
    return batch_finish(batch);
}

static int run_build(const Cli *cli)
{
    Build build = {0};
    parse_formats(&build, cli);
    BatchSettings drawing = parse_batch_settings(cli);
    g_auto(ChoiceSettings) choice = parse_choice_settings(cli);
    choice.takes_folders = true;
    const char *output = cli_value(cli, "output");
    if (!output || !*output)
        cli_misuse(cli, "build needs -o DIR");

    char *error;
    g_auto(ProjectSettings) settings = parse_project_settings(cli, cli->operands);
    settings.pages = PAGES_LINKED;
    settings.takes_dot_files = settings.draws_only = true;
    g_autoptr(Project) project = project_new();
    if (build.wanted[HTML]) {
        inclmap_options_set(project->options, "map-style", "html", NULL);
        inclmap_options_set(project->options, "file-lists", "yes", NULL);
    }
    if (!project_load(project, &settings, cli->operands, &error))
        return report_failure(error);
    return draw_all(&build, project, output, &choice, &drawing);
}

const Command build_command = {
    "build", "INPUT... -o DIR", "Write every graph's map and picture, under Doxygen's names",
    (const CliOption *const[]){build_options, choice_options, view_options, batch_options,
                               shard_options, INPUT_TABLES, NULL},
    .run = run_build};
