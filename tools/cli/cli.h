/* The command line. Each module has a table of its options; a command names the tables it takes. */
#ifndef INCLMAP_CLI_H
#define INCLMAP_CLI_H

#include "tool.h"

/* A table ends with a zeroed row. */
typedef struct {
    const char *name;     /* --name; also -name, for the compiler's -iquote and -std= */
    char letter;          /* or 0 */
    const char *argument; /* its name in --help; NULL for a switch, whose value is "yes" */
    const char *help;
    bool for_library; /* pass it to inclmap_options_set() under the same name */
} CliOption;

typedef struct {
    const CliOption *option;
    const char *value;
} CliGiven;

/* A setting that the library takes by name. Neither text is owned. */
typedef struct {
    const char *name, *value;
} Setting;

typedef struct {
    const char *command;
    GArray *given;   /* CliGiven, in command-line order */
    char **operands; /* NULL-terminated */
} Cli;

typedef struct {
    const char *name, *operands, *summary;
    const CliOption *const *tables; /* NULL-terminated */
    int (*run)(const Cli *cli);     /* returns the exit status */
    /* Exit status 1 is an answer, as with grep: run() returns EXIT_ANSWER for it, and every failure
     * exits 2. */
    bool answers_by_status;
} Command;

enum { EXIT_ANSWER = -1 };

/* Parse the arguments after the command's name, which is argv[0], and run it. */
int cli_run(const Command *command, int argc, char **argv);

/* Flush standard output. False, with a message printed, if not all of it was written. */
bool cli_flush(void);

/* The last value given for an option, or NULL. */
const char *cli_value(const Cli *cli, const char *name);

/* All its values. The caller frees the array. */
GPtrArray *cli_values(const Cli *cli, const char *name);

/* Its value as a whole number from @least; anything else is wrong usage. */
unsigned cli_number(const Cli *cli, const char *name, unsigned least, unsigned otherwise);

/* Report wrong usage and exit. */
_Noreturn void cli_misuse(const Cli *cli, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
