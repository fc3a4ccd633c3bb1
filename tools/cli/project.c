#include "project.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

const CliOption choice_options[] = {
    {"root", 0, "FILE", "only the graphs of FILE; repeatable", false},
    {"direction", 0, "WAY", "includes, included-by or both", false},
    {0},
};

Project *project_new(void)
{
    Project *project = g_new0(Project, 1);
    project->index = inclmap_index_new();
    project->options = inclmap_options_new();
    return project;
}

void project_free(Project *project)
{
    inclmap_index_free(project->index);
    inclmap_options_free(project->options);
    inclmap_doxyfile_free(project->doxyfile);
    g_clear_pointer(&project->dot_files, g_ptr_array_unref);
    g_free(project->base);
    g_free(project);
}

static void apply_options(Project *project, const Cli *cli)
{
    for (unsigned i = 0; i < cli->given->len; i++) {
        const CliGiven *given = &g_array_index(cli->given, CliGiven, i);
        g_autofree char *error = NULL;
        if (given->option->for_library &&
            !inclmap_options_set(project->options, given->option->name, given->value, &error))
            cli_misuse(cli, "--%s", error);
    }
}

static bool is_dot_file(const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, ".dot") || g_str_has_suffix(lower, ".gv");
}

/* Read @input, or set it aside in @sources, which are scanned together. */
static bool read_input(Project *project, const char *input, GPtrArray *sources, char **error)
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
    if (!project->dot_files)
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

bool project_load(Project *project, const Cli *cli, char *const *inputs, char **error)
{
    project->cli = cli;
    if (!doxyfile_load(project, cli, error))
        return false;
    if (!*inputs && !project->doxyfile)
        cli_misuse(cli, "no INPUT");
    apply_options(project, cli);

    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    for (char *const *input = inputs; *input; input++)
        if (!read_input(project, *input, sources, error))
            return false;
    if ((sources->len || !*inputs) && !sources_load(project, cli, sources, error))
        return false;
    /* An empty input is far more often a broken pipeline than a wish to delete every output. */
    if (!inclmap_index_file_count(project->index) &&
        !(project->dot_files && project->dot_files->len))
        return refuse_empty(*inputs ? *inputs : cli_value(cli, "doxyfile"), error);
    return doxyfile_finish(project, error);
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

/* @roots is a set of the index's own strings, or NULL for all. */
static GArray *collect(const Project *project, GHashTable *roots, const bool ways[2])
{
    GArray *choices = g_array_new(false, false, sizeof(Choice));
    const char *path;
    for (size_t i = 0; (path = inclmap_index_file(project->index, i)); i++)
        for (inclmap_direction way = INCLMAP_INCLUDES; way <= INCLMAP_INCLUDED_BY; way++)
            if (ways[way] && (!roots || g_hash_table_contains(roots, path)) &&
                inclmap_index_has_graph(project->index, path, way))
                g_array_append_val(choices, ((Choice){path, way}));
    return choices;
}

GArray *project_graphs(const Project *project)
{
    return collect(project, NULL, (bool[]){true, true});
}

GArray *project_choose(const Project *project, const Cli *cli, char **error)
{
    const char *way = cli_value(cli, "direction");
    bool both = !way || g_str_equal(way, "both");
    bool ways[] = {both || g_str_equal(way, "includes"), both || g_str_equal(way, "included-by")};
    if (!ways[0] && !ways[1])
        cli_misuse(cli, "--direction must be includes, included-by or both, not '%s'", way);
    if (!way && project->doxyfile) {
        ways[0] = inclmap_doxyfile_switch(project->doxyfile, "INCLUDE_GRAPH", true);
        ways[1] = inclmap_doxyfile_switch(project->doxyfile, "INCLUDED_BY_GRAPH", true);
    }

    g_autoptr(GPtrArray) names = cli_values(cli, "root");
    g_autoptr(GHashTable) roots = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < names->len; i++) {
        const char *root = project_find(project, names->pdata[i], error);
        if (!root)
            return NULL;
        g_hash_table_add(roots, (char *)root);
    }
    return collect(project, names->len ? roots : NULL, ways);
}
