#include "sources.h"

#include <string.h>

#include "batch/progress.h"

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
    {"path-map", 0, "OLD=NEW", "what a database has below OLD is now below NEW", false},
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

static void add_cflags(GPtrArray *words_so_far, const Cli *cli, const char *flags)
{
    g_auto(GStrv) words = NULL;
    if (flags[strspn(flags, " \t\n")] && !g_shell_parse_argv(flags, NULL, &words, NULL))
        cli_misuse(cli, "--cflags has a quote that is not closed");
    for (char **word = words; word && *word; word++)
        g_ptr_array_add(words_so_far, g_strdup(*word));
}

static void add_setting(ProjectSettings *settings, const Cli *cli, Setting setting)
{
    g_autofree char *error = NULL;
    inclmap_scan *trial = inclmap_scan_new();
    if (!inclmap_scan_set(trial, setting.name, setting.value, &error))
        cli_misuse(cli, "--%s", error);
    inclmap_scan_free(trial);
    if (g_str_equal(setting.name, "base"))
        settings->base = setting.value;
    else
        g_array_append_val(settings->scan, setting);
}

static void parse_option(ProjectSettings *settings, const Cli *cli, const CliGiven *given)
{
    static const char *const named[] = {"compiler",     "path-map", "base", "exclude",
                                        "all-branches", "strict",   NULL};
    static const char *const languages[] = {"c", "c++", "objective-c", "objective-c++", NULL};
    const CliOption *option = given->option;
    if (g_strv_contains(named, option->name)) {
        add_setting(settings, cli, (Setting){option->name, given->value});
    } else if (g_str_equal(option->name, "cflags")) {
        add_cflags(settings->compiler_flags, cli, given->value);
    } else if (!*given->value) {
        cli_misuse(cli, "--%s needs a value", option->name);
    } else if (option->letter == 'x' && !g_strv_contains(languages, given->value)) {
        cli_misuse(cli, "-x must be c, c++, objective-c or objective-c++, not '%s'", given->value);
    } else {
        const char *joint = g_str_equal(option->name, "std") ? "=" : "";
        const char letter[] = {option->letter, '\0'};
        g_autofree char *flag = g_strconcat("-", *letter ? letter : option->name, joint,
                                            *joint ? given->value : "", NULL);
        g_ptr_array_add(settings->compiler_flags, g_steal_pointer(&flag));
        if (!*joint)
            g_ptr_array_add(settings->compiler_flags, g_strdup(given->value));
    }
}

static bool is_source_option(const CliOption *option)
{
    const CliOption *own = source_options;
    while (own->name && own != option)
        own++;
    return own == option;
}

void parse_source_options(const Cli *cli, ProjectSettings *settings)
{
    settings->scan = g_array_new(false, false, sizeof(Setting));
    settings->compiler_flags = g_ptr_array_new_with_free_func(g_free);
    for (unsigned i = 0; i < cli->given->len; i++)
        if (is_source_option(g_array_index(cli->given, CliGiven, i).option))
            parse_option(settings, cli, &g_array_index(cli->given, CliGiven, i));
}

static bool set_up(inclmap_scan *scan, const ProjectSettings *settings,
                   const inclmap_options *options, char **error)
{
    for (unsigned i = 0; i < settings->compiler_flags->len; i++)
        inclmap_scan_add_argument(scan, settings->compiler_flags->pdata[i]);
    for (unsigned i = 0; i < settings->scan->len; i++) {
        const Setting *setting = &g_array_index(settings->scan, Setting, i);
        if (!inclmap_scan_set(scan, setting->name, setting->value, error))
            return false;
    }
    /* An overview shows only what some unit reads. */
    bool detail = !settings->draws_only || inclmap_options_draw_overviews(options);
    g_autofree char *jobs = g_strdup_printf("%u", MAX(settings->jobs, 1));
    return inclmap_scan_set(scan, "jobs", jobs, error) &&
           inclmap_scan_set(scan, "detail", detail ? "yes" : "no", error) &&
           (!settings->base || inclmap_scan_set(scan, "base", settings->base, error));
}

static void show_progress(void *progress, const char *things, size_t done, size_t total)
{
    progress_count(progress, things, done, total);
}

bool sources_load(Project *project, const ProjectSettings *settings, const GPtrArray *paths,
                  char **error)
{
    inclmap_scan *scan = inclmap_scan_new();
    for (unsigned i = 0; i < paths->len; i++)
        inclmap_scan_add_input(scan, paths->pdata[i]);
    if (project->doxyfile)
        inclmap_scan_use_doxyfile(scan, project->doxyfile);
    Progress progress = progress_of_scan(!settings->quiet);
    inclmap_scan_set_progress(scan, show_progress, &progress);

    bool ok = set_up(scan, settings, project->options, error) &&
              inclmap_scan_run(scan, project->index, error);
    progress_erase(&progress);
    const char *warning;
    for (size_t i = 0; (warning = inclmap_scan_warning(scan, i)); i++)
        report("warning: %s%s%s", project->name ? project->name : "", project->name ? ": " : "",
               warning);
    project->base = g_strdup(inclmap_scan_base(scan));
    inclmap_scan_free(scan);
    return ok;
}
