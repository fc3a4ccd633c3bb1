#include "project.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "doxyfile.h"
#include "sources.h"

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
    ProjectSettings settings = {.doxyfile = cli_value(cli, "doxyfile"), .view = parse_view(cli)};
    if (!*inputs && !settings.doxyfile)
        cli_misuse(cli, "no INPUT");
    parse_source_options(cli, &settings);
    return settings;
}

void project_settings_clear(ProjectSettings *settings)
{
    g_array_unref(settings->view);
    g_array_unref(settings->scan);
    g_ptr_array_unref(settings->compiler_flags);
}

Project *project_new(void)
{
    Project *project = g_new0(Project, 1);
    project->index = inclmap_index_new();
    project->options = inclmap_options_new();
    project->dot_files = g_ptr_array_new();
    return project;
}

void project_free(Project *project)
{
    inclmap_index_free(project->index);
    inclmap_options_free(project->options);
    inclmap_doxyfile_free(project->doxyfile);
    g_ptr_array_unref(project->dot_files);
    g_free(project->base);
    g_free(project);
}

static bool is_dot_file(const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, ".dot") || g_str_has_suffix(lower, ".gv");
}

/* Read @input, or set it aside in @sources, which are scanned together. */
static bool read_input(Project *project, const ProjectSettings *settings, const char *input,
                       GPtrArray *sources, char **error)
{
    bool folder = g_file_test(input, G_FILE_TEST_IS_DIR);
    if (folder && doxyfile_is_xml_folder(input))
        return doxyfile_read_xml_folder(project, input, error);
    if (folder || sources_accepts(input)) {
        g_ptr_array_add(sources, (char *)input);
        return true;
    }
    if (!is_dot_file(input))
        return inclmap_index_read_list(project->index, input, error);
    if (!settings->takes_dot_files)
        return fail(error, "%s: only 'inclmap build' takes DOT files", input);
    g_ptr_array_add(project->dot_files, (char *)input);
    return true;
}

static bool refuse_empty(const char *input, char **error)
{
    g_autofree char *database = g_build_filename(input, "compile_commands.json", NULL);
    if (g_file_test(database, G_FILE_TEST_EXISTS))
        return fail(error, "%s: no files in it; to scan what it builds, give %s", input, database);
    return fail(error, "%s: no files in it", input);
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
    /* An empty input is far more often a broken pipeline than a wish to delete every output. */
    if (!inclmap_index_file_count(project->index) && !project->dot_files->len)
        return refuse_empty(*inputs ? *inputs : settings->doxyfile, error);
    return doxyfile_finish(project, settings, error);
}

/* The file that @name is on disk, as a shell would complete it. */
static const char *find_on_disk(const Project *project, const char *name)
{
    g_autofree char *real = realpath(name, NULL);
    g_autofree char *base = realpath(project->base ? project->base : ".", NULL);
    if (!real || !base || !g_str_has_prefix(real, base) || real[strlen(base)] != '/')
        return NULL;
    return inclmap_index_find(project->index, real + strlen(base) + 1);
}

const char *project_find(const Project *project, const char *name, char **error)
{
    const char *found = inclmap_index_find(project->index, name);
    if (found || (found = find_on_disk(project, name)))
        return found;
    g_autofree char *tail = g_strdelimit(g_strconcat("/", name, NULL), "\\", '/');
    if ((found = inclmap_index_find(project->index, tail + 1)))
        return found;
    const char *path;
    for (size_t i = 0; (path = inclmap_index_file(project->index, i)); i++) {
        if (!g_str_has_suffix(path, tail))
            continue;
        if (found) {
            *error = g_strdup_printf("%s: could be %s or %s", name, found, path);
            return NULL;
        }
        found = path;
    }
    if (!found)
        *error = g_strdup_printf("%s: no such file among the inputs", name);
    return found;
}
