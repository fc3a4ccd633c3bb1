/* inclmap list */
#include <stdlib.h>

#include "cli/project.h"
#include "commands.h"

static const CliOption list_options[] = {
    {"detail", 0, NULL, "add lines, sizes, system headers and what each unit reads", false},
    {0},
};

static int run_list(const Cli *cli)
{
    char *error;
    g_auto(ProjectSettings) settings = parse_project_settings(cli, cli->operands);
    bool detail = cli_value(cli, "detail");
    settings.pages = PAGES_KNOWN;
    settings.draws_only = !detail;
    g_autoptr(Project) project = project_new();
    if (!project_load(project, &settings, cli->operands, &error))
        return report_failure(error);
    if (detail)
        inclmap_index_write_detail(project->index, stdout);
    else
        inclmap_index_write_list(project->index, stdout);
    return EXIT_SUCCESS;
}

const Command list_command = {
    "list", "INPUT...", "Print the include list",
    (const CliOption *const[]){list_options, INPUT_TABLES, thread_options, NULL}, .run = run_list};
