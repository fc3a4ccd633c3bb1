#include "choice.h"

const CliOption choice_options[] = {
    {"root", 0, "FILE", "only the graphs of FILE, or of a folder; repeatable", false},
    {"direction", 0, "WAY", "includes, included-by or both", false},
    {0},
};

ChoiceSettings parse_choice_settings(const Cli *cli)
{
    const char *way = cli_value(cli, "direction");
    bool both = !way || g_str_equal(way, "both");
    bool includes = both || g_str_equal(way, "includes");
    bool included_by = both || g_str_equal(way, "included-by");
    if (!includes && !included_by)
        cli_misuse(cli, "--direction must be includes, included-by or both, not '%s'", way);
    return (ChoiceSettings){cli_values(cli, "root"), way != NULL, {includes, included_by}, false};
}

void choice_settings_clear(ChoiceSettings *settings)
{
    g_ptr_array_unref(settings->roots);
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

GArray *project_choose(const Project *project, const ChoiceSettings *settings, char **error)
{
    bool ways[] = {settings->ways[0], settings->ways[1]};
    if (!settings->ways_given && project->doxyfile) {
        ways[0] = inclmap_doxyfile_switch(project->doxyfile, "INCLUDE_GRAPH", true);
        ways[1] = inclmap_doxyfile_switch(project->doxyfile, "INCLUDED_BY_GRAPH", true);
    }

    g_autoptr(GHashTable) roots = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) folders = g_array_new(false, false, sizeof(Choice));
    for (unsigned i = 0; i < settings->roots->len; i++) {
        const char *name = settings->roots->pdata[i];
        Choice choice = {
            (settings->takes_folders ? project_find_root : project_find)(project, name, error),
            INCLMAP_INCLUDES};
        if (!choice.root)
            return NULL;
        if (g_hash_table_add(roots, (char *)choice.root) && choice_is_folder(choice))
            g_array_append_val(folders, choice);
    }
    return g_array_append_vals(collect(project, settings->roots->len ? roots : NULL, ways),
                               folders->data, folders->len);
}
