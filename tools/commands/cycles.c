/* inclmap cycles */
#include <stdlib.h>

#include "answers/answers.h"
#include "cli/project.h"
#include "commands.h"

static int run_cycles(const Cli *cli)
{
    char *error;
    g_auto(ProjectSettings) settings = parse_project_settings(cli, cli->operands);
    g_autoptr(Project) project = project_new();
    if (!project_load(project, &settings, cli->operands, &error))
        return report_failure(error);
    inclmap_chains *cycles = inclmap_index_cycles(project->index);
    size_t count = print_chains(cycles), omitted = inclmap_chains_omitted(cycles);
    inclmap_chains_free(cycles);
    if (omitted)
        report("%zu more includes among those files lie on further cycles", omitted);
    return count ? EXIT_ANSWER : EXIT_SUCCESS;
}

const Command cycles_command = {"cycles",
                                "INPUT...",
                                "List include cycles; exit 1 if there is one",
                                (const CliOption *const[]){INPUT_TABLES, NULL},
                                run_cycles,
                                .answers_by_status = true};
