/* inclmap cycles and inclmap why */
#include <stdlib.h>

#include "commands.h"
#include "project.h"

/* Print each chain on a line, and return their number. */
static size_t print_chains(const inclmap_chains *chains)
{
    size_t count = 0;
    for (const char *const *chain; (chain = inclmap_chains_get(chains, count)); count++)
        for (; *chain; chain++)
            printf("%s%s", *chain, chain[1] ? " -> " : "\n");
    return count;
}

static int run_cycles(const Cli *cli)
{
    char *error;
    g_autoptr(Project) project = project_new();
    if (!project_load(project, cli, cli->operands, &error))
        return report_failure(error);
    inclmap_chains *cycles = inclmap_index_cycles(project->index);
    size_t count = print_chains(cycles), omitted = inclmap_chains_omitted(cycles);
    inclmap_chains_free(cycles);
    if (omitted)
        report("%zu more includes among those files lie on further cycles", omitted);
    return count ? EXIT_FAILURE : EXIT_SUCCESS;
}

const Command cycles_command = {"cycles", "INPUT...", "List include cycles; exit 1 if there is one",
                                (const CliOption *const[]){INPUT_TABLES, NULL}, run_cycles};

static int run_why(const Cli *cli)
{
    if (g_strv_length(cli->operands) < 2)
        cli_misuse(cli, "why needs FROM and TO");
    char *error;
    const char *from, *name = cli->operands[1];
    g_autoptr(Project) project = project_new();
    if (!project_load(project, cli, cli->operands + 2, &error) ||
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
    return count ? EXIT_SUCCESS : EXIT_FAILURE;
}

const Command why_command = {"why", "FROM TO INPUT...",
                             "Print the shortest chain by which FROM includes TO",
                             (const CliOption *const[]){INPUT_TABLES, NULL}, run_why};
