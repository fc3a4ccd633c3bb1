/* inclmap cycles */
#include <stdlib.h>

#include "answers/answers.h"
#include "answers/json.h"
#include "commands.h"

static const CliOption cycles_options[] = {
    {"folders", 0, NULL, "list the cycles between folders, and where to break them", false},
    {"lines", 0, NULL, "also print each include, with its file and line", false},
    {0},
};

static void print_self_includes(const inclmap_chains *chains, bool with_lines, bool after_cycles)
{
    size_t count = 0;
    for (const inclmap_include *include; (include = inclmap_chains_include(chains, count, 0));
         count++) {
        if (with_lines && !count)
            printf("%sFiles that include themselves, which is harmless:\n",
                   after_cycles ? "\n" : "");
        if (with_lines)
            print_include(include);
    }
    if (count && !with_lines)
        report("note: %zu %s, which is harmless; --lines shows where", count,
               count == 1 ? "file includes itself" : "files include themselves");
}

static bool print_file_cycles(inclmap_index *index, AnswerFormat format, bool with_lines)
{
    g_autoptr(inclmap_chains) cycles = inclmap_index_cycles(index);
    g_autoptr(inclmap_chains) harmless = inclmap_index_self_includes(index);
    bool found = inclmap_chains_get(cycles, 0);
    size_t omitted = inclmap_chains_omitted(cycles);
    if (found)
        note_lack_of_units(index);
    if (format == AS_JSON) {
        print_json(json_pack("{so so sI so}", "cycles", chain_paths_as_json(cycles), "includes",
                             chain_includes_as_json(cycles), "omitted", (json_int_t)omitted,
                             "self_includes", first_includes_as_json(harmless)));
        return found;
    }
    print_chains(cycles, with_lines);
    if (omitted)
        report("%zu more includes among those files lie on further cycles", omitted);
    print_self_includes(harmless, with_lines, found);
    return found;
}

static bool print_folder_cycles(inclmap_index *index, AnswerFormat format, bool with_lines)
{
    g_autoptr(inclmap_chains) cycles = inclmap_index_folder_cycles(index);
    if (format == AS_JSON)
        print_json(json_pack("{so so}", "cycles", chain_paths_as_json(cycles), "includes",
                             chain_includes_as_json(cycles)));
    for (size_t i = 0; format == AS_TEXT && inclmap_chains_get(cycles, i); i++) {
        size_t weight = 0;
        while (inclmap_chains_include(cycles, i, weight))
            weight++;
        g_autofree char *chain = chain_text(cycles, i);
        g_autofree char *includes = counted((long long)weight, "include");
        printf("%s%s  (first step: %s)\n", with_lines && i ? "\n" : "", chain, includes);
        for (size_t j = 0; with_lines && j < weight; j++)
            print_include(inclmap_chains_include(cycles, i, j));
    }
    return inclmap_chains_get(cycles, 0);
}

static int run_cycles(const Cli *cli)
{
    AnswerFormat format = parse_answer_format(cli, AS_JSON);
    bool folders = cli_value(cli, "folders"), with_lines = cli_value(cli, "lines");
    g_auto(ProjectSettings) settings = parse_project_settings(cli, cli->operands);

    char *error;
    g_autoptr(Project) project = project_new();
    if (!project_load(project, &settings, cli->operands, &error))
        return report_failure(error);
    if (project->is_doubtful)
        report("note: an input names files, but has no include");
    bool found =
        (folders ? print_folder_cycles : print_file_cycles)(project->index, format, with_lines);
    return found ? EXIT_ANSWER : EXIT_SUCCESS;
}

const Command cycles_command = {
    "cycles",
    "INPUT...",
    "List include cycles; exit 1 if there is one",
    (const CliOption *const[]){cycles_options, format_options, INPUT_TABLES, thread_options, NULL},
    run_cycles,
    .answers_by_status = true};
