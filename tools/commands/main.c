/* inclmap: pick the command. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "commands.h"

static const Command *const commands[] = {
    &build_command, &list_command, &graph_command, &update_command, &site_command, &cycles_command,
    &why_command,   &deps_command, &cost_command,  &diff_command,   &env_command,  &cache_command};

static void print_usage(FILE *stream)
{
    fputs("Usage: inclmap COMMAND [OPTION]... [INPUT]...\n"
          "Draw the includes of a C or C++ project, and answer questions about them.\n\n",
          stream);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        fprintf(stream, "  %-8s%s\n", commands[i]->name, commands[i]->summary);
    fputs("\nINPUT is a source folder or file, a compile_commands.json, a folder of Doxygen XML,\n"
          "or an include list (- is standard input). See 'inclmap COMMAND --help'.\n",
          stream);
}

int main(int argc, char **argv)
{
    signal(SIGXFSZ, SIG_IGN); /* a file size limit is then a write error like any other */
    const char *word = argc > 1 ? argv[1] : "";
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_str_equal(word, commands[i]->name))
            return cli_run(commands[i], argc - 1, argv + 1);
    if (g_str_equal(word, "--version") || g_str_equal(word, "-V")) {
        puts(PACKAGE_STRING);
        return cli_flush() ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    bool asked =
        g_str_equal(word, "--help") || g_str_equal(word, "-h") || g_str_equal(word, "help");
    if (!asked && argc > 1)
        report("unknown command '%s'", word);
    print_usage(asked ? stdout : stderr);
    if (!asked)
        return EXIT_USAGE;
    return cli_flush() ? EXIT_SUCCESS : EXIT_FAILURE;
}
