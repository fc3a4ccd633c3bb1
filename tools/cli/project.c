#include "project.h"

#include <string.h>
#include <sys/stat.h>

#include "batch-options.h"
#include "doxyfile.h"
#include "sources.h"

const CliOption folder_options[] = {
    {"join", 0, "DIR,DIR", "take these folders as one, subfolders too; repeatable", false},
    {0},
};

const CliOption thread_options[] = {
    {"jobs", 'j', "N", "threads that scan (one for each usable core)", false},
    {0},
};

static GPtrArray *parse_joins(const Cli *cli)
{
    GPtrArray *joins = cli_values(cli, "join");
    for (unsigned i = 0; i < joins->len; i++)
        if (!g_regex_match_simple("^[^,]+(,[^,]+)+$", joins->pdata[i], G_REGEX_RAW, 0))
            cli_misuse(cli, "--join needs folders with commas between them, not '%s'",
                       (char *)joins->pdata[i]);
    return joins;
}

static GArray *parse_view(const Cli *cli)
{
    GArray *view = g_array_new(false, false, sizeof(Setting));
    inclmap_options *trial = inclmap_options_new();
    for (unsigned i = 0; i < cli->given->len; i++) {
        const CliGiven *given = &g_array_index(cli->given, CliGiven, i);
        g_autofree char *error = NULL;
        if (!given->option->for_library)
            continue;
        if (!inclmap_options_set(trial, given->option->name, given->value, &error))
            cli_misuse(cli, "--%s", error);
        g_array_append_val(view, ((Setting){given->option->name, given->value}));
    }
    inclmap_options_free(trial);
    return view;
}

ProjectSettings parse_project_settings(const Cli *cli, char *const *inputs)
{
    ProjectSettings settings = {.doxyfile = cli_value(cli, "doxyfile"),
                                .view = parse_view(cli),
                                .joins = parse_joins(cli),
                                .jobs = parse_jobs(cli),
                                .quiet = cli_value(cli, "quiet")};
    if (!*inputs && !settings.doxyfile)
        cli_misuse(cli, "no INPUT");
    parse_source_options(cli, &settings);
    return settings;
}

void project_settings_clear(ProjectSettings *settings)
{
    g_array_unref(settings->view);
    g_array_unref(settings->scan);
    g_ptr_array_unref(settings->joins);
    g_ptr_array_unref(settings->compiler_flags);
}

Project *project_new(void)
{
    Project *project = g_new0(Project, 1);
    project->index = inclmap_index_new();
    project->options = inclmap_options_new();
    project->inputs = g_ptr_array_new();
    project->dot_files = g_ptr_array_new();
    return project;
}

void project_free(Project *project)
{
    inclmap_index_free(project->index);
    inclmap_options_free(project->options);
    inclmap_doxyfile_free(project->doxyfile);
    g_ptr_array_unref(project->dot_files);
    g_ptr_array_unref(project->inputs);
    g_free(project->base);
    g_free(project);
}

static bool is_dot_file(const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, ".dot") || g_str_has_suffix(lower, ".gv");
}

/* An empty input is far more often a broken pipeline than a wish to delete its outputs. */
static bool refuse_empty(const char *input, char **error)
{
    return fail(error, "%s: no files in it", g_str_equal(input, "-") ? "standard input" : input);
}

static bool has_includes(inclmap_index *index)
{
    const char *path;
    for (size_t i = 0; (path = inclmap_index_file(index, i)); i++)
        if (inclmap_index_include(index, path, INCLMAP_INCLUDES, 0))
            return true;
    return false;
}

/* Add @part, the index of the one @input, as --exclude and --strict direct. Frees @part. */
static bool take_part(Project *project, const ProjectSettings *settings, const char *input,
                      inclmap_index *part, char **error)
{
    inclmap_scan *scan = inclmap_scan_new();
    for (unsigned i = 0; i < settings->scan->len; i++) {
        const Setting *setting = &g_array_index(settings->scan, Setting, i);
        inclmap_scan_set(scan, setting->name, setting->value, NULL); /* parsing has tried it */
    }
    for (unsigned i = 0; i < settings->compiler_flags->len; i++)
        inclmap_scan_add_argument(scan, settings->compiler_flags->pdata[i]);
    if (settings->base)
        inclmap_scan_set(scan, "base", settings->base, NULL);
    project->is_doubtful |= !has_includes(part);
    g_autofree char *cause = NULL;
    bool ok = inclmap_scan_take_index(scan, part, project->index, &cause);
    inclmap_scan_free(scan);
    return ok || fail(error, "%s: %s", input, cause);
}

/* Read a list or a folder of XML. It gets an index of its own first, to see what it alone holds. */
static bool read_part(Project *project, const ProjectSettings *settings, const char *input,
                      bool is_xml, char **error)
{
    inclmap_index *whole = project->index, *part = inclmap_index_new();
    project->index = part;
    bool ok = is_xml ? doxyfile_read_xml_folder(project, input, error)
                     : inclmap_index_read_list(part, input, error);
    project->index = whole;
    if (ok && (inclmap_index_file_count(part) || refuse_empty(input, error)))
        return take_part(project, settings, input, part, error);
    inclmap_index_free(part);
    return false;
}

/* Read @input, or set it aside in @sources, which are scanned together. */
static bool read_input(Project *project, const ProjectSettings *settings, const char *input,
                       GPtrArray *sources, char **error)
{
    bool folder = g_file_test(input, G_FILE_TEST_IS_DIR);
    g_ptr_array_add(project->inputs, (char *)input);
    if (folder && doxyfile_is_xml_folder(input))
        return read_part(project, settings, input, true, error);
    if (folder || sources_accepts(input)) {
        g_ptr_array_add(sources, (char *)input);
        return true;
    }
    if (!is_dot_file(input))
        return read_part(project, settings, input, false, error);
    if (!settings->takes_dot_files)
        return fail(error, "%s: only 'inclmap build' takes DOT files", input);
    struct stat status; /* its job will report the fault */
    project->is_doubtful |= stat(input, &status) != 0 || !status.st_size;
    g_ptr_array_add(project->dot_files, (char *)input);
    return true;
}

bool project_join(Project *project, const GPtrArray *joins, const Project *other, char **error)
{
    for (unsigned i = 0; i < joins->len; i++) {
        g_auto(GStrv) names = g_strsplit(joins->pdata[i], ",", 0);
        const char *into = NULL;
        for (char **name = names; *name; name++) {
            bool elsewhere = other && project_find_folder(other, *name, NULL);
            const char *folder = project_find_folder(project, *name, elsewhere ? NULL : error);
            if (folder ? into && !inclmap_index_join(project->index, into, folder, error)
                       : !elsewhere)
                return false;
            into = into ? into : folder;
        }
    }
    return true;
}

bool project_load(Project *project, const ProjectSettings *settings, char *const *inputs,
                  char **error)
{
    if (!doxyfile_load(project, settings, inputs, error))
        return false;
    for (unsigned i = 0; i < settings->view->len; i++) {
        const Setting *setting = &g_array_index(settings->view, Setting, i);
        if (!inclmap_options_set(project->options, setting->name, setting->value, error))
            return false;
    }

    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    for (char *const *input = inputs; *input; input++)
        if (!read_input(project, settings, *input, sources, error))
            return false;
    if ((sources->len || !*inputs) && !sources_load(project, settings, sources, error))
        return false;
    if (!inclmap_index_file_count(project->index) && !project->dot_files->len)
        return refuse_empty(*inputs ? *inputs : settings->doxyfile, error);
    if (settings->doxyfile)
        g_ptr_array_add(project->inputs, (char *)settings->doxyfile);
    return doxyfile_finish(project, settings, error) &&
           project_join(project, settings->joins, NULL, error);
}
