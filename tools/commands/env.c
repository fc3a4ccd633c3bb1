/* inclmap env */
#include <stdio.h>
#include <stdlib.h>

#include "commands.h"

static const CliOption *const no_options[] = {NULL};

static int run_env(const Cli *cli)
{
    if (*cli->operands)
        cli_misuse(cli, "env takes no arguments");
    g_autofree char *plugins = installed_path(PKGLIBDIR "/graphviz");
    if (!g_file_test(plugins, G_FILE_TEST_IS_DIR))
        return report_failure(g_strdup_printf("%s: not there; run 'make install'", plugins));
    g_autofree char *quoted = g_shell_quote(plugins);
    printf("export GVBINDIR=%s\n", quoted);
    return EXIT_SUCCESS;
}

const Command env_command = {"env", "", "Print shell lines after which dot -Tcmapx_incl works",
                             no_options, .run = run_env};
