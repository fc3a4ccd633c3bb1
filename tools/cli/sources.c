/* Source folders, files and compilation databases as inputs. */
#include <string.h>

#include "project.h"

const CliOption source_options[] = {
    {"include-directory", 'I', "DIR", "look for headers in DIR", false},
    {"iquote", 0, "DIR", "look for \"headers\" in DIR", false},
    {"isystem", 0, "DIR", "look for system headers in DIR", false},
    {"idirafter", 0, "DIR", "the same, after the compiler's own folders", false},
    {"define-macro", 'D', "NAME[=TEXT]", "define a macro", false},
    {"undefine-macro", 'U', "NAME", "undefine a macro", false},
    {"include", 0, "FILE", "read FILE before each source file", false},
    {"std", 0, "STANDARD", "the language standard, such as c++20", false},
    {"language", 'x', "NAME", "take all files as c, c++, objective-c or objective-c++", false},
    {"cflags", 0, "FLAGS", "more compiler flags, as pkg-config prints them", false},
    {"compiler", 0, "COMMAND", "ask it for built-in macros and folders, or 'none'", false},
    {"base", 0, "DIR", "make scanned paths relative to DIR", false},
    {"exclude", 0, "GLOB", "leave out these files and folders; repeatable", false},
    {"all-branches", 0, NULL, "keep the includes of every #if branch, with conditions", false},
    {"strict", 0, NULL, "fail on missing or ambiguous includes", false},
    {0},
};

bool sources_accepts(const char *path)
{
    return inclmap_scan_accepts(path);
}

static void add_cflags(inclmap_scan *scan, const Cli *cli, const char *flags)
{
    g_auto(GStrv) words = NULL;
    if (flags[strspn(flags, " \t\n")] && !g_shell_parse_argv(flags, NULL, &words, NULL))
        cli_misuse(cli, "--cflags has a quote that is not closed");
    for (char **word = words; word && *word; word++)
        inclmap_scan_add_argument(scan, *word);
}

static void apply_option(inclmap_scan *scan, const Cli *cli, const CliGiven *given)
{
    static const char *const settings[] = {"compiler",     "base",   "exclude",
                                           "all-branches", "strict", NULL};
    static const char *const languages[] = {"c", "c++", "objective-c", "objective-c++", NULL};
    const CliOption *option = given->option;
    g_autofree char *error = NULL;
    if (g_strv_contains(settings, option->name)) {
        if (!inclmap_scan_set(scan, option->name, given->value, &error))
            cli_misuse(cli, "--%s", error);
    } else if (g_str_equal(option->name, "cflags")) {
        add_cflags(scan, cli, given->value);
    } else if (!*given->value) {
        cli_misuse(cli, "--%s needs a value", option->name);
    } else if (option->letter == 'x' && !g_strv_contains(languages, given->value)) {
        cli_misuse(cli, "-x must be c, c++, objective-c or objective-c++, not '%s'", given->value);
    } else {
        const char *joint = g_str_equal(option->name, "std") ? "=" : "";
        const char letter[] = {option->letter, '\0'};
        g_autofree char *flag = g_strconcat("-", *letter ? letter : option->name, joint,
                                            *joint ? given->value : "", NULL);
        inclmap_scan_add_argument(scan, flag);
        if (!*joint)
            inclmap_scan_add_argument(scan, given->value);
    }
}

static bool is_source_option(const CliOption *option)
{
    const CliOption *own = source_options;
    while (own->name && own != option)
        own++;
    return own == option;
}

bool sources_load(Project *project, const Cli *cli, const GPtrArray *paths, char **error)
{
    inclmap_scan *scan = inclmap_scan_new();
    for (unsigned i = 0; i < paths->len; i++)
        inclmap_scan_add_input(scan, paths->pdata[i]);
    if (project->doxyfile)
        inclmap_scan_use_doxyfile(scan, project->doxyfile);
    for (unsigned i = 0; i < cli->given->len; i++)
        if (is_source_option(g_array_index(cli->given, CliGiven, i).option))
            apply_option(scan, cli, &g_array_index(cli->given, CliGiven, i));
    if (cli_value(cli, "output"))
        inclmap_scan_set(scan, "skip", cli_value(cli, "output"), NULL);

    bool ok = inclmap_scan_run(scan, project->index, error);
    const char *warning;
    for (size_t i = 0; (warning = inclmap_scan_warning(scan, i)); i++)
        report("warning: %s", warning);
    project->base = g_strdup(inclmap_scan_base(scan));
    inclmap_scan_free(scan);
    return ok;
}
