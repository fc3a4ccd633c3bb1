/* inclmap list */
#include <stdlib.h>

#include "cli/project.h"
#include "commands.h"

static int run_list(const Cli *cli)
{
    char *error;
    g_auto(ProjectSettings) settings = parse_project_settings(cli, cli->operands);
    settings.pages = PAGES_KNOWN;
    g_autoptr(Project) project = project_new();
    if (!project_load(project, &settings, cli->operands, &error))
        return report_failure(error);
    inclmap_index_write_list(project->index, stdout);
    return EXIT_SUCCESS;
}

const Command list_command = {"list", "INPUT...", "Print the include list",
                              (const CliOption *const[]){INPUT_TABLES, NULL}, .run = run_list};
