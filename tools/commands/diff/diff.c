/* inclmap diff */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"
#include "picture.h"
#include "print.h"
#include "sides.h"

/* A comment on a pull request has room for only so many. */
enum { CAUSES_SHOWN = 10, MARKDOWN_ROWS = 30 };

static const CliOption diff_options[] = {
    {"fail-on", 0, "LIST", "exit 1 only for: cycle, folder-edge, growth=PERCENT", false},
    {"top", 0, "N", "show N rows of each list; 0 for all", false},
    {"output", 'o', "DIR", "draw the change as DIR/diff.png, .map and .svg", false},
    {"fit", 0, "N", "show at most N files in it (0: no limit)", true},
    {"map-style", 0, "STYLE", "doxygen, or html: valid, with real links and alt text", true},
    {"url-template", 0, "URL", "link files to URL, with {path}, {name} and {page} filled in", true},
    {0},
};

/* What makes the exit status 1. */
typedef struct {
    bool any_include, cycle, folder_edge;
    double growth; /* in percent; infinite if there is no limit */
} Policy;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(inclmap_diff, inclmap_diff_free)

static void parse_rule(const Cli *cli, const char *rule, Policy *policy)
{
    if (g_str_equal(rule, "cycle")) {
        policy->cycle = true;
    } else if (g_str_equal(rule, "folder-edge")) {
        policy->folder_edge = true;
    } else if (g_str_has_prefix(rule, "growth=")) {
        const char *number = rule + strlen("growth=");
        char *end;
        policy->growth = g_ascii_strtod(number, &end);
        if (!g_ascii_isdigit(*number) || !isfinite(policy->growth) || end[*end == '%'])
            cli_misuse(cli, "--fail-on growth needs a percentage such as 2.5, not '%s'", number);
    } else {
        cli_misuse(cli, "--fail-on knows cycle, folder-edge and growth=PERCENT, not '%s'", rule);
    }
}

static Policy parse_policy(const Cli *cli)
{
    g_autoptr(GPtrArray) lists = cli_values(cli, "fail-on");
    Policy policy = {.any_include = !lists->len, .growth = INFINITY};
    for (unsigned i = 0; i < lists->len; i++) {
        g_auto(GStrv) rules = g_strsplit(lists->pdata[i], ",", -1);
        if (!*rules)
            parse_rule(cli, "", &policy);
        for (char **rule = rules; *rule; rule++)
            parse_rule(cli, g_strstrip(*rule), &policy);
    }
    return policy;
}

static DiffReport parse_report(const Cli *cli)
{
    DiffReport answer = {.format = parse_answer_format(cli, AS_MARKDOWN), .causes = CAUSES_SHOWN};
    answer.rows = answer.format == AS_MARKDOWN ? MARKDOWN_ROWS : SIZE_MAX;
    if (cli_value(cli, "top"))
        answer.rows = answer.causes = parse_top(cli);
    return answer;
}

/* Says which rules it breaks, since the report also has what the policy allows. */
static bool breaks_policy(const inclmap_diff *diff, const Policy *policy)
{
    bool cycle = policy->cycle && inclmap_chains_get(inclmap_diff_cycles(diff), 0);
    bool edge = policy->folder_edge && inclmap_chains_get(inclmap_diff_folder_edges(diff), 0);
    bool growth = total_growth(diff) > policy->growth;
    if (cycle)
        report("there is a new cycle");
    if (edge)
        report("there is a new dependency between folders");
    if (growth)
        report("the total grew by more than %g%%", policy->growth);
    return cycle || edge || growth ||
           (policy->any_include && (inclmap_diff_added(diff, 0) || inclmap_diff_removed(diff, 0)));
}

static bool check_totals(const inclmap_diff *diff, inclmap_index *after, const Policy *policy,
                         char **error)
{
    static const char lack[] = "only one side has sizes and units; 'list --detail' keeps them";
    long long old_total, new_total;
    if (inclmap_diff_totals(diff, &old_total, &new_total))
        note_what_totals_lack(after, inclmap_diff_in_bytes(diff));
    else if (isfinite(policy->growth))
        return fail(error, "cannot tell the growth: %s", lack);
    else
        report("note: no totals, as %s", lack);
    return true;
}

static int run_diff(const Cli *cli)
{
    if (g_strv_length(cli->operands) != 2)
        cli_misuse(cli, "diff needs OLD and NEW, one INPUT each");
    if (g_str_equal(cli->operands[0], "-") && g_str_equal(cli->operands[1], "-"))
        cli_misuse(cli, "only one side can be standard input");
    Policy policy = parse_policy(cli);
    DiffReport answer = parse_report(cli);
    g_auto(ProjectSettings) settings = parse_project_settings(cli, cli->operands);
    const char *output = cli_value(cli, "output");
    if (output && !*output)
        cli_misuse(cli, "-o needs a folder");

    char *error;
    g_autoptr(Project) before = project_new();
    g_autoptr(Project) after = project_new();
    Project *const sides[] = {before, after};
    if (!sides_load(sides, &settings, cli->operands, &error))
        return report_failure(error);
    g_autoptr(inclmap_diff) diff = inclmap_diff_new(before->index, after->index);
    if (!check_totals(diff, after->index, &policy, &error))
        return report_failure(error);
    answer.diff = diff;
    answer.after = after->index;
    print_diff(&answer);
    fflush(stdout);
    if (output && !draw_diff(diff, sides, output))
        return EXIT_FAILURE;
    return breaks_policy(diff, &policy) ? EXIT_ANSWER : EXIT_SUCCESS;
}

const Command diff_command = {"diff",
                              "OLD NEW",
                              "Say what a change did to the includes; exit 1 if they differ",
                              (const CliOption *const[]){diff_options, report_format_options,
                                                         INPUT_TABLES, thread_options, NULL},
                              run_diff,
                              .answers_by_status = true};
