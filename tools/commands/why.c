/* inclmap why */
#include <stdlib.h>

#include "answers/answers.h"
#include "cli/project.h"
#include "commands.h"

static int run_why(const Cli *cli)
{
    if (g_strv_length(cli->operands) < 2)
        cli_misuse(cli, "why needs FROM and TO");
    char *error;
    const char *from, *name = cli->operands[1];
    g_auto(ProjectSettings) settings = parse_project_settings(cli, cli->operands + 2);
    g_autoptr(Project) project = project_new();
    if (!project_load(project, &settings, cli->operands + 2, &error) ||
        !(from = project_find(project, cli->operands[0], &error)))
        return report_failure(error);

    /* What names no file may still be an unresolved include. */
    g_autofree char *unknown = NULL;
    const char *to = project_find(project, name, &unknown);
    inclmap_chains *chains = inclmap_index_why(project->index, from, to ? to : name, NULL);
    if (!chains)
        return report_failure(g_steal_pointer(&unknown));
    size_t count = print_chains(chains);
    inclmap_chains_free(chains);
    if (!count)
        report("%s does not include %s, directly or through other files", from, to ? to : name);
    return count ? EXIT_SUCCESS : EXIT_ANSWER;
}

const Command why_command = {"why",
                             "FROM TO INPUT...",
                             "Print the shortest chain by which FROM includes TO",
                             (const CliOption *const[]){INPUT_TABLES, NULL},
                             run_why,
                             .answers_by_status = true};
