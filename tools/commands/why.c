/* inclmap why */
#include <stdlib.h>

#include "answers/json.h"
#include "answers/names.h"
#include "commands.h"

static const CliOption why_options[] = {
    {"cut", 0, NULL, "print the fewest includes whose removal ends the dependency", false},
    {"lines", 0, NULL, "also print each include, with its file and line", false},
    {0},
};

static void print_cut(const inclmap_chains *cut, AnswerFormat format)
{
    if (format == AS_JSON)
        print_json(json_pack("{so}", "cut", first_includes_as_json(cut)));
    const inclmap_include *include;
    for (size_t i = 0; format == AS_TEXT && (include = inclmap_chains_include(cut, i, 0)); i++)
        print_include(include);
}

static void print_chain_as_json(const inclmap_chains *chains)
{
    json_auto_t *paths = chain_paths_as_json(chains);
    json_auto_t *includes = chain_includes_as_json(chains);
    if (!json_array_size(paths)) {
        json_array_append_new(paths, json_array());
        json_array_append_new(includes, json_array());
    }
    print_json(json_pack("{sO sO so}", "chain", json_array_get(paths, 0), "includes",
                         json_array_get(includes, 0), "unit",
                         text_as_json(inclmap_chains_unit(chains, 0))));
}

static const char *full_name(const Project *project, const char *name)
{
    const char *path = inclmap_index_match(project->index, name, NULL);
    if (!path)
        path = project_find_folder(project, name, NULL);
    return path && *path ? path : name;
}

static int run_why(const Cli *cli)
{
    if (g_strv_length(cli->operands) < 2)
        cli_misuse(cli, "why needs FROM and TO");
    AnswerFormat format = parse_answer_format(cli, AS_JSON);
    bool cut = cli_value(cli, "cut"), with_lines = cli_value(cli, "lines");
    g_auto(ProjectSettings) settings = parse_project_settings(cli, cli->operands + 2);

    char *error;
    g_autoptr(Project) project = project_new();
    if (!project_load(project, &settings, cli->operands + 2, &error))
        return report_failure(error);
    g_autoptr(inclmap_selection) from = inclmap_selection_new(project->index);
    g_autoptr(inclmap_selection) to = inclmap_selection_new(project->index);
    g_autoptr(inclmap_chains) chains = NULL;
    if (!select_named(project, from, cli->operands[0], &error) ||
        !select_named(project, to, cli->operands[1], &error) ||
        !(chains = cut ? inclmap_cut_between(from, to, &error) : inclmap_chain_between(from, to)))
        return report_failure(error);

    bool found = inclmap_chains_get(chains, 0);
    if (found)
        note_lack_of_units(project->index);
    else
        report("%s does not include %s, directly or through other files",
               full_name(project, cli->operands[0]), full_name(project, cli->operands[1]));
    if (cut)
        print_cut(chains, format);
    else if (format == AS_JSON)
        print_chain_as_json(chains);
    else
        print_chains(chains, with_lines);
    return found ? EXIT_SUCCESS : EXIT_ANSWER;
}

const Command why_command = {
    "why",
    "FROM TO INPUT...",
    "Print the shortest chain by which FROM includes TO; exit 1 if none",
    (const CliOption *const[]){why_options, format_options, INPUT_TABLES, thread_options, NULL},
    run_why,
    .answers_by_status = true};
