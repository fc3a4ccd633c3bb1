/* inclmap cost */
#include <stdlib.h>

#include "answers/json.h"
#include "answers/table.h"
#include "commands.h"

/* What fits one screen. */
enum { INCLUDES_SHOWN = 10, OTHERS_SHOWN = 5 };

static const CliOption cost_options[] = {
    {"top", 0, "N", "show N rows of each ranking; 0 for all", false},
    {0},
};

typedef struct {
    inclmap_index *index;
    inclmap_cost *cost;
    AnswerFormat format;
    size_t includes, others; /* how many rows to show */
} Report;

static char *amount_text(const Report *report, long long amount)
{
    return readable_amount(amount, inclmap_cost_in_bytes(report->cost));
}

/* Add the cells for @amount and for its share of the total. */
static void add_amount(const Report *report, Table *table, long long amount)
{
    double total = (double)MAX(inclmap_cost_total(report->cost), 1);
    double share = 100 * (double)amount / total;
    table_add(table, amount_text(report, amount));
    table_add(table, g_strdup_printf("%.*f%%", share < 0.995 ? 2 : 1, share));
}

static void print_includes(const Report *report)
{
    Table *table = table_new("Includes whose removal saves most",
                             (const char *[]){"saves", "share", "units", "include", NULL});
    const inclmap_include *include;
    for (size_t i = 0; i < report->includes && (include = inclmap_cost_include(report->cost, i));
         i++) {
        add_amount(report, table, inclmap_cost_include_saves(report->cost, include));
        table_add(table, g_strdup_printf("%zu", inclmap_cost_include_units(report->cost, include)));
        table_add(table, include_text(include));
    }
    table_finish(table, report->format, 0);
}

static void print_headers(const Report *report)
{
    Table *table = table_new("Headers that cost most, with all that only they bring in",
                             (const char *[]){"saves", "share", "units", "header", NULL});
    const char *path;
    for (size_t i = 0; i < report->others && (path = inclmap_cost_header(report->cost, i)); i++) {
        add_amount(report, table, inclmap_cost_file_saves(report->cost, path));
        table_add(table, g_strdup_printf("%zu", inclmap_cost_file_units(report->cost, path)));
        table_add(table, readable_file(report->index, path));
    }
    table_finish(table, report->format, 0);
}

static GHashTable *count_units_by_file(const inclmap_cost *cost)
{
    GHashTable *counts = g_hash_table_new(g_str_hash, g_str_equal);
    const char *path;
    long long total;
    size_t files;
    for (size_t i = 0; (path = inclmap_cost_unit(cost, i, &total, &files)); i++) {
        unsigned count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, path));
        g_hash_table_insert(counts, (char *)path, GUINT_TO_POINTER(count + 1));
    }
    return counts;
}

static void print_units(const Report *report)
{
    Table *table = table_new("Units that read most",
                             (const char *[]){"reads", "share", "files", "unit", NULL});
    const char *path;
    long long total;
    size_t files;
    /* A library that is built both shared and static would fill the list with pairs. */
    g_autoptr(GHashTable) times = count_units_by_file(report->cost);
    for (size_t i = 0, rows = 0;
         rows < report->others && (path = inclmap_cost_unit(report->cost, i, &total, &files));
         i++) {
        unsigned count = GPOINTER_TO_UINT(g_hash_table_lookup(times, path));
        if (!g_hash_table_remove(times, path))
            continue;
        rows++;
        add_amount(report, table, total);
        table_add(table, g_strdup_printf("%zu", files));
        table_add(table, count > 1 ? g_strdup_printf("%s (compiled %u times)", path, count)
                                   : g_strdup(path));
    }
    table_finish(table, report->format, 0);
}

static void print_unread(const Report *report)
{
    Table *table = table_new("Headers that no unit reads", (const char *[]){"header", NULL});
    size_t count = 0;
    for (const char *path; (path = inclmap_cost_unread(report->cost, count)); count++)
        if (count < report->others)
            table_add(table, g_strdup(path));
    table_finish(table, report->format, count - MIN(count, report->others));
}

static void print_report(const Report *report)
{
    long long units = (long long)inclmap_cost_unit_count(report->cost);
    long long total = inclmap_cost_total(report->cost);
    g_autofree char *readers = counted(units, "unit");
    g_autofree char *all = amount_text(report, total);
    g_autofree char *each = amount_text(report, total / MAX(units, 1));
    if (units > 1)
        printf("%s read %s in all, %s on average.\n", readers, all, each);
    else if (units)
        printf("%s reads %s.\n", readers, all);
    else
        puts("There is no source file to compile, so nothing is read.");
    print_includes(report);
    print_headers(report);
    print_units(report);
    print_unread(report);
    if (units)
        printf("\n%s stand in for compile time. A line that saves much may still be needed.\n",
               inclmap_cost_in_bytes(report->cost) ? "Bytes" : "Files");
}

static json_t *includes_as_json(const Report *report)
{
    json_t *rows = json_array();
    const inclmap_include *include;
    for (size_t i = 0; i < report->includes && (include = inclmap_cost_include(report->cost, i));
         i++) {
        json_t *row = include_as_json(include);
        json_object_set_new(row, "saves",
                            json_integer(inclmap_cost_include_saves(report->cost, include)));
        json_object_set_new(
            row, "units",
            json_integer((json_int_t)inclmap_cost_include_units(report->cost, include)));
        json_array_append_new(rows, row);
    }
    return rows;
}

static json_t *headers_as_json(const Report *report)
{
    json_t *rows = json_array();
    const char *path;
    for (size_t i = 0; i < report->others && (path = inclmap_cost_header(report->cost, i)); i++) {
        long long size = inclmap_index_file_size(report->index, path);
        json_array_append_new(
            rows, json_pack("{so so sI sI sb}", "file", text_as_json(path), "size",
                            size < 0 ? json_null() : json_integer(size), "units",
                            (json_int_t)inclmap_cost_file_units(report->cost, path), "saves",
                            (json_int_t)inclmap_cost_file_saves(report->cost, path), "system",
                            !inclmap_index_find(report->index, path)));
    }
    return rows;
}

static json_t *report_as_json(const Report *report)
{
    json_t *units = json_array(), *unread = json_array();
    const char *path;
    long long total;
    size_t files;
    for (size_t i = 0;
         i < report->others && (path = inclmap_cost_unit(report->cost, i, &total, &files)); i++)
        json_array_append_new(units, json_pack("{so sI sI}", "file", text_as_json(path), "total",
                                               (json_int_t)total, "files", (json_int_t)files));
    for (size_t i = 0; i < report->others && (path = inclmap_cost_unread(report->cost, i)); i++)
        json_array_append_new(unread, text_as_json(path));
    return json_pack("{ss sI sI so so so so}", "measure",
                     inclmap_cost_in_bytes(report->cost) ? "bytes" : "files", "units",
                     (json_int_t)inclmap_cost_unit_count(report->cost), "total",
                     (json_int_t)inclmap_cost_total(report->cost), "includes",
                     includes_as_json(report), "headers", headers_as_json(report), "heaviest_units",
                     units, "unread_headers", unread);
}

static int run_cost(const Cli *cli)
{
    Report answer = {.format = parse_answer_format(cli, AS_MARKDOWN), INCLUDES_SHOWN, OTHERS_SHOWN};
    if (cli_value(cli, "top") || answer.format == AS_JSON)
        answer.includes = answer.others = parse_top(cli);
    g_auto(ProjectSettings) settings = parse_project_settings(cli, cli->operands);

    char *error;
    g_autoptr(Project) project = project_new();
    if (!project_load(project, &settings, cli->operands, &error))
        return report_failure(error);
    answer.index = project->index;
    answer.cost = inclmap_cost_new(project->index);
    note_what_totals_lack(project->index, inclmap_cost_in_bytes(answer.cost));
    if (answer.format == AS_JSON)
        print_json(report_as_json(&answer));
    else
        print_report(&answer);
    inclmap_cost_free(answer.cost);
    return EXIT_SUCCESS;
}

const Command cost_command = {"cost", "INPUT...",
                              "Rank includes, headers and units by what they cost the build",
                              (const CliOption *const[]){cost_options, report_format_options,
                                                         INPUT_TABLES, thread_options, NULL},
                              .run = run_cost};
