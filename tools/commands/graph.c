/* inclmap graph */
#include <stdlib.h>

#include "cli/choice.h"
#include "commands.h"

static int run_graph(const Cli *cli)
{
    g_autoptr(GPtrArray) roots = cli_values(cli, "root");
    if (roots->len != 1)
        cli_misuse(cli, "graph needs one --root FILE");
    const char *way = cli_value(cli, "direction");
    bool backwards = g_strcmp0(way, "included-by") == 0;
    if (way && !backwards && !g_str_equal(way, "includes"))
        cli_misuse(cli, "--direction must be includes or included-by, not '%s'", way);

    char *error;
    const char *root;
    inclmap_graph *graph;
    g_auto(ProjectSettings) settings = parse_project_settings(cli, cli->operands);
    settings.pages = PAGES_LINKED;
    settings.draws_only = true;
    g_autoptr(Project) project = project_new();
    if (!project_load(project, &settings, cli->operands, &error) ||
        !(root = project_find_root(project, roots->pdata[0], &error)) ||
        !(graph = inclmap_graph_new(project->index, root,
                                    backwards ? INCLMAP_INCLUDED_BY : INCLMAP_INCLUDES,
                                    project->options, &error)))
        return report_failure(error);
    fputs(inclmap_graph_dot(graph), stdout);
    inclmap_graph_free(graph);
    return EXIT_SUCCESS;
}

const Command graph_command = {
    "graph", "INPUT... --root FILE", "Print one graph as DOT",
    (const CliOption *const[]){choice_options, view_options, INPUT_TABLES, thread_options, NULL},
    .run = run_graph};
