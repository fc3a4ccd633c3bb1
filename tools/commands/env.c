/* inclmap env: see env-dot.sh */
#include <stdio.h>
#include <stdlib.h>

#include "commands.h"

static const CliOption *const no_options[] = {NULL};

static int run_env(const Cli *cli)
{
    if (*cli->operands)
        cli_misuse(cli, "env takes no arguments");
    g_autofree char *folder = installed_path(PKGLIBEXECDIR "/env");
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return report_failure(g_strdup_printf("%s: not there; run 'make install'", folder));
    g_autofree char *quoted = g_shell_quote(folder);
    printf("export PATH=%s:\"$PATH\"\n", quoted);
    return EXIT_SUCCESS;
}

const Command env_command = {"env", "", "Print shell lines after which dot -Tcmapx_incl works",
                             no_options, .run = run_env};
