#include "print.h"

#include <math.h>

#include "commands/answers/json.h"
#include "commands/answers/table.h"

typedef const inclmap_include *IncludeGetter(const inclmap_diff *diff, size_t position);

/* By inclmap_cause: its name in JSON, and what follows a file's name in text. */
static const struct {
    const char *name, *remark;
} kinds[] = {[INCLMAP_NOW_READ] = {"now_read", ""},
             [INCLMAP_NOT_READ] = {"not_read", ""},
             [INCLMAP_RESIZED] = {"resized", " changed in size"},
             [INCLMAP_UNIT_ADDED] = {"unit_added", " is a new unit"},
             [INCLMAP_UNIT_REMOVED] = {"unit_removed", " is no longer a unit"}};

double total_growth(const inclmap_diff *diff)
{
    long long before, after;
    if (!inclmap_diff_totals(diff, &before, &after) || before == after)
        return 0;
    return before ? 100 * (double)(after - before) / (double)before : INFINITY;
}

static char *signed_amount(const inclmap_diff *diff, long long amount)
{
    g_autofree char *text = readable_amount(amount, inclmap_diff_in_bytes(diff));
    return g_strconcat(amount > 0 ? "+" : "", text, NULL);
}

static size_t count_includes(const inclmap_diff *diff, IncludeGetter *get)
{
    size_t count = 0;
    while (get(diff, count))
        count++;
    return count;
}

static void print_summary(const inclmap_diff *diff)
{
    size_t added = count_includes(diff, inclmap_diff_added);
    size_t removed = count_includes(diff, inclmap_diff_removed);
    g_autofree char *includes = counted((long long)added, "include");
    if (added || removed)
        printf("%s added, %zu removed.", includes, removed);
    else
        fputs("No include was added or removed.", stdout);
    long long before, after;
    if (inclmap_diff_totals(diff, &before, &after) && before != after) {
        g_autofree char *total = readable_amount(after, inclmap_diff_in_bytes(diff));
        g_autofree char *change = signed_amount(diff, after - before);
        printf(" The units read %s in all: %s", total, change);
        if (before)
            printf(", or %+.2f%%", total_growth(diff));
        putchar('.');
    }
    putchar('\n');
}

static void print_includes(const DiffReport *report, const char *title, IncludeGetter *get)
{
    Table *table = table_new(title, (const char *[]){"include", NULL});
    size_t count = count_includes(report->diff, get), shown = MIN(count, report->rows);
    for (size_t i = 0; i < shown; i++)
        table_add(table, include_text(get(report->diff, i)));
    table_finish(table, report->format, count - shown);
}

/* Each chain, and below it the includes that make it. */
static void print_chain_list(const DiffReport *report, const char *title,
                             const inclmap_chains *chains)
{
    Table *table = table_new(title, (const char *[]){"chain", NULL});
    size_t count = 0;
    for (; inclmap_chains_get(chains, count); count++) {
        if (count >= report->rows)
            continue;
        table_add(table, chain_text(chains, count));
        const inclmap_include *include;
        for (size_t i = 0; i < report->rows && (include = inclmap_chains_include(chains, count, i));
             i++)
            table_add_below(table, include_text(include));
    }
    table_finish(table, report->format, count - MIN(count, report->rows));
}

static void print_causes(const DiffReport *report)
{
    Table *table = table_new("What changed the total", (const char *[]){"change", "cause", NULL});
    long long amount;
    const char *path;
    const inclmap_include *include;
    size_t count = 0;
    for (inclmap_cause kind;
         (kind = inclmap_diff_cause(report->diff, count, &amount, &path, &include)); count++) {
        if (count >= report->causes)
            continue;
        g_autofree char *name = readable_file(report->after, path);
        table_add(table, signed_amount(report->diff, amount));
        table_add(table,
                  include ? include_text(include) : g_strconcat(name, kinds[kind].remark, NULL));
    }
    table_finish(table, report->format, count - MIN(count, report->causes));
}

static json_t *changes_as_json(const inclmap_diff *diff, IncludeGetter *get)
{
    json_t *rows = json_array();
    const inclmap_include *include;
    for (size_t i = 0; (include = get(diff, i)); i++)
        json_array_append_new(rows, include_as_json(include));
    return rows;
}

static json_t *folder_edges_as_json(const inclmap_chains *edges)
{
    json_t *rows = json_array();
    json_auto_t *includes = chain_includes_as_json(edges);
    const char *const *ends;
    for (size_t i = 0; (ends = inclmap_chains_get(edges, i)); i++)
        json_array_append_new(rows, json_pack("{so so sO}", "from", text_as_json(ends[0]), "to",
                                              text_as_json(ends[1]), "includes",
                                              json_array_get(includes, i)));
    return rows;
}

static json_t *total_as_json(const inclmap_diff *diff)
{
    long long before, after, amount;
    if (!inclmap_diff_totals(diff, &before, &after))
        return json_pack("{sn sn}", "old", "new");
    json_t *causes = json_array();
    const char *path;
    const inclmap_include *include;
    inclmap_cause kind;
    for (size_t i = 0; (kind = inclmap_diff_cause(diff, i, &amount, &path, &include)); i++) {
        json_t *cause =
            include ? include_as_json(include) : json_pack("{so}", "file", text_as_json(path));
        json_object_set_new(cause, "kind", json_string(kinds[kind].name));
        json_object_set_new(cause, "change", json_integer(amount));
        json_array_append_new(causes, cause);
    }
    return json_pack("{sI sI ss so}", "old", (json_int_t)before, "new", (json_int_t)after,
                     "measure", inclmap_diff_in_bytes(diff) ? "bytes" : "files", "causes", causes);
}

void print_diff(const DiffReport *report)
{
    const inclmap_diff *diff = report->diff;
    const inclmap_chains *cycles = inclmap_diff_cycles(diff);
    const inclmap_chains *edges = inclmap_diff_folder_edges(diff);
    if (report->format == AS_JSON) {
        print_json(json_pack("{so so so so so}", "added", changes_as_json(diff, inclmap_diff_added),
                             "removed", changes_as_json(diff, inclmap_diff_removed), "new_cycles",
                             chain_paths_as_json(cycles), "new_folder_edges",
                             folder_edges_as_json(edges), "total", total_as_json(diff)));
        return;
    }
    print_summary(diff);
    print_chain_list(report, "New cycles", cycles);
    print_chain_list(report, "New dependencies between folders", edges);
    print_causes(report);
    print_includes(report, "Added", inclmap_diff_added);
    print_includes(report, "Removed", inclmap_diff_removed);
}
