#include "cli.h"

#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_LONG = 256 };

static const CliOption help_option = {.name = "help", .letter = 'h', .help = "show this help"};

void cli_misuse(const Cli *cli, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    report("%s\nTry 'inclmap %s --help'.", message, cli->command);
    _Exit(EXIT_USAGE); /* nothing is written yet, and the callers are not unwound */
}

static void print_help(const Command *command, const GPtrArray *options)
{
    printf("Usage: inclmap %s [OPTION]... %s\n%s.\n\n", command->name, command->operands,
           command->summary);
    for (unsigned i = 0; i < options->len; i++) {
        const CliOption *option = options->pdata[i];
        const char letter[] = {'-', option->letter, ',', '\0'};
        g_autofree char *form =
            g_strconcat(option->name, option->argument ? "=" : NULL, option->argument, NULL);
        printf("  %-3s --%-24s %s\n", option->letter ? letter : "", form, option->help);
    }
}

static const CliOption *find_option(const GPtrArray *options, int code)
{
    if (code >= FIRST_LONG)
        return options->pdata[code - FIRST_LONG];
    for (unsigned i = 0; i < options->len; i++)
        if (((const CliOption *)options->pdata[i])->letter == code)
            return options->pdata[i];
    return NULL;
}

static void parse(Cli *cli, const GPtrArray *options, int argc, char **argv)
{
    g_autofree struct option *longs = g_new0(struct option, options->len + 1);
    g_autoptr(GString) letters = g_string_new(":");
    for (unsigned i = 0; i < options->len; i++) {
        const CliOption *option = options->pdata[i];
        longs[i] = (struct option){option->name, option->argument ? required_argument : no_argument,
                                   NULL, FIRST_LONG + (int)i};
        if (option->letter)
            g_string_append_printf(letters, "%c%s", option->letter, option->argument ? ":" : "");
    }
    for (int code; (code = getopt_long_only(argc, argv, letters->str, longs, NULL)) != -1;) {
        CliGiven given = {find_option(options, code), optarg ? optarg : "yes"};
        if (!given.option)
            cli_misuse(cli, code == ':' ? "%s needs a value" : "unknown or ambiguous option %s",
                       argv[optind - 1]);
        g_array_append_val(cli->given, given);
    }
    cli->operands = argv + optind;
}

int cli_run(const Command *command, int argc, char **argv)
{
    g_autoptr(GPtrArray) options = g_ptr_array_new();
    for (const CliOption *const *table = command->tables; *table; table++)
        for (const CliOption *option = *table; option->name; option++)
            g_ptr_array_add(options, (CliOption *)option);
    g_ptr_array_add(options, (CliOption *)&help_option);

    g_autoptr(GArray) given = g_array_new(false, false, sizeof(CliGiven));
    Cli cli = {.command = command->name, .given = given};
    parse(&cli, options, argc, argv);
    int status = EXIT_SUCCESS;
    if (cli_value(&cli, "help"))
        print_help(command, options);
    else
        status = command->run(&cli);
    if (!cli_flush() || status == EXIT_FAILURE)
        return command->answers_by_status ? EXIT_USAGE : EXIT_FAILURE;
    return status == EXIT_ANSWER ? EXIT_FAILURE : status;
}

bool cli_flush(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    report("standard output: %s", g_strerror(errno));
    return false;
}

GPtrArray *cli_values(const Cli *cli, const char *name)
{
    GPtrArray *values = g_ptr_array_new();
    for (unsigned i = 0; i < cli->given->len; i++) {
        const CliGiven *given = &g_array_index(cli->given, CliGiven, i);
        if (strcmp(given->option->name, name) == 0)
            g_ptr_array_add(values, (char *)given->value);
    }
    return values;
}

const char *cli_value(const Cli *cli, const char *name)
{
    g_autoptr(GPtrArray) values = cli_values(cli, name);
    return values->len ? values->pdata[values->len - 1] : NULL;
}

unsigned cli_number(const Cli *cli, const char *name, unsigned least, unsigned otherwise)
{
    const char *value = cli_value(cli, name);
    guint64 number = otherwise;
    if (value && !g_ascii_string_to_unsigned(value, 10, least, G_MAXINT, &number, NULL))
        cli_misuse(cli, "--%s must be a whole number from %u, not '%s'", name, least, value);
    return (unsigned)number;
}
