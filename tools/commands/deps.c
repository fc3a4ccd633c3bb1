/* inclmap deps */
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "answers/json.h"
#include "answers/names.h"
#include "commands.h"

/* Deeper rows give their depth as a number, or a long chain's output would grow with its square. */
enum { MAX_INDENT = 200 };

static const CliOption deps_options[] = {
    {"root", 0, "NAME", "a file, folder or <header>; repeatable; - reads paths from stdin", false},
    {"direction", 0, "WAY", "includes or included-by", false},
    {"units", 0, NULL, "only units: what a build recompiles when the roots change", false},
    {"system", 0, NULL, "system headers too", false},
    {"tree", 0, NULL, "indent to show the way to each file", false},
    {0},
};

static inclmap_direction parse_direction(const Cli *cli, bool only_units)
{
    const char *way = cli_value(cli, "direction");
    if (way ? g_str_equal(way, "included-by") : only_units)
        return INCLMAP_INCLUDED_BY;
    if (way && !g_str_equal(way, "includes"))
        cli_misuse(cli, "--direction must be includes or included-by, not '%s'", way);
    return INCLMAP_INCLUDES;
}

/* Not a terminal, and not the /dev/null that a script without input has. */
static bool stdin_is_redirected(void)
{
    struct stat status;
    return fstat(STDIN_FILENO, &status) == 0 && !S_ISCHR(status.st_mode);
}

/* Without --root, paths that are piped in are the roots. */
static GPtrArray *parse_roots(const Cli *cli)
{
    bool input_takes_stdin = g_strv_contains((const char *const *)cli->operands, "-");
    GPtrArray *roots = cli_values(cli, "root");
    if (!roots->len && (input_takes_stdin || !stdin_is_redirected()))
        cli_misuse(cli, "deps needs --root, or paths on standard input");
    if (!roots->len)
        g_ptr_array_add(roots, "-");
    if (input_takes_stdin && g_ptr_array_find_with_equal_func(roots, "-", g_str_equal, NULL))
        cli_misuse(cli, "standard input cannot hold both the roots and an INPUT");
    return roots;
}

static void print_tree(inclmap_index *index, const inclmap_deps *deps)
{
    const char *path;
    size_t depth;
    const inclmap_include *include;
    for (size_t i = 0; (path = inclmap_deps_row(deps, i, &depth, &include)); i++) {
        g_autofree char *name = readable_file(index, path);
        g_autofree char *place =
            include && inclmap_include_line(include) ? include_place(include) : NULL;
        printf("%*s", 2 * (int)MIN(depth, MAX_INDENT), "");
        if (depth > MAX_INDENT)
            printf("[%zu] ", depth);
        if (place)
            printf("%s  (%s)\n", name, place);
        else
            puts(name);
    }
}

static json_t *tree_as_json(const inclmap_deps *deps)
{
    json_t *rows = json_array();
    const char *path;
    size_t depth;
    const inclmap_include *include;
    for (size_t i = 0; (path = inclmap_deps_row(deps, i, &depth, &include)); i++)
        json_array_append_new(rows, json_pack("{so sI so*}", "file", text_as_json(path), "depth",
                                              (json_int_t)depth, "include",
                                              include ? include_as_json(include) : NULL));
    return rows;
}

static void print_deps(inclmap_index *index, const inclmap_deps *deps, AnswerFormat format,
                       bool as_tree)
{
    const char *path;
    if (format == AS_JSON) {
        json_t *files = json_array();
        for (size_t i = 0; (path = inclmap_deps_file(deps, i)); i++)
            json_array_append_new(files, text_as_json(path));
        print_json(
            json_pack("{so so*}", "files", files, "tree", as_tree ? tree_as_json(deps) : NULL));
    } else if (as_tree) {
        print_tree(index, deps);
    } else {
        for (size_t i = 0; (path = inclmap_deps_file(deps, i)); i++)
            puts(path);
    }
}

static int run_deps(const Cli *cli)
{
    AnswerFormat format = parse_answer_format(cli, AS_JSON);
    inclmap_deps_filter filter = cli_value(cli, "units")    ? INCLMAP_DEPS_UNITS
                                 : cli_value(cli, "system") ? INCLMAP_DEPS_SYSTEM
                                                            : INCLMAP_DEPS_PROJECT;
    inclmap_direction direction = parse_direction(cli, filter == INCLMAP_DEPS_UNITS);
    g_auto(ProjectSettings) settings = parse_project_settings(cli, cli->operands);
    g_autoptr(GPtrArray) names = parse_roots(cli);

    char *error;
    g_autoptr(Project) project = project_new();
    if (!project_load(project, &settings, cli->operands, &error))
        return report_failure(error);
    g_autoptr(inclmap_selection) roots = inclmap_selection_new(project->index);
    for (unsigned i = 0; i < names->len; i++)
        if (!(g_str_equal(names->pdata[i], "-")
                  ? select_changed(project, roots, &error)
                  : select_named(project, roots, names->pdata[i], &error)))
            return report_failure(error);
    note_lack_of_units(project->index);
    inclmap_deps *deps = inclmap_deps_new(roots, direction, filter);
    print_deps(project->index, deps, format, cli_value(cli, "tree"));
    if (!inclmap_deps_file(deps, 0) && direction == INCLMAP_INCLUDES &&
        !cli_value(cli, "direction") && *(char *)names->pdata[0] == '<')
        report("note: for the files that include %s, add --direction included-by",
               (char *)names->pdata[0]);
    inclmap_deps_free(deps);
    return EXIT_SUCCESS;
}

const Command deps_command = {
    "deps", "INPUT... --root NAME", "Print all that a file reaches, or all that reaches it",
    (const CliOption *const[]){deps_options, format_options, INPUT_TABLES, thread_options, NULL},
    .run = run_deps};
