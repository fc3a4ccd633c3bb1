/* Warnings about the scanned files: one line for each kind of trouble. */
#include "base.h"
#include "report.h"

enum { EXAMPLES = 3, EXAMPLE_BYTES = 200 };

typedef struct {
    GHashTable *names;
    GString *examples;
} Tally;

static void count(Tally *tally, const File *file, const Edge *edge)
{
    if (!g_hash_table_add(tally->names, (char *)edge->operand) ||
        g_hash_table_size(tally->names) > EXAMPLES)
        return;
    GString *text = tally->examples;
    g_string_append_printf(text, "%s%.*s (%s", text->len ? ", " : "", EXAMPLE_BYTES, edge->operand,
                           file->path);
    if (edge_directive(edge))
        g_string_append_printf(text, ":%u)", edge_directive(edge)->line);
    else
        g_string_append(text, ", by its flags)");
}

static void summarise(GString *line, Tally *tally, const char *trouble)
{
    unsigned names = g_hash_table_size(tally->names);
    if (names)
        g_string_append_printf(line, "%s%u %s %s: %s%s", line->len ? "; " : "", names,
                               names == 1 ? "include" : "includes", trouble, tally->examples->str,
                               names > EXAMPLES ? ", ..." : "");
    g_hash_table_unref(tally->names);
    g_string_free(tally->examples, true);
}

static void warn_of_unresolved(const Edges *edges, const GPtrArray *sources)
{
    Tally missing = {g_hash_table_new(g_str_hash, g_str_equal), g_string_new(NULL)};
    Tally ambiguous = {g_hash_table_new(g_str_hash, g_str_equal), g_string_new(NULL)};
    for (unsigned i = 0; i < sources->len; i++) {
        const Record *record = edges_of(edges, sources->pdata[i]);
        for (unsigned j = 0; j < record->count; j++) {
            const Edge *edge = record->edges[j];
            if (edge->outcome >= FOUND_NOTHING && edge->seen == SEEN_ACTIVE)
                count(edge->outcome == FOUND_SEVERAL ? &ambiguous : &missing, record->node, edge);
        }
    }
    g_autoptr(GString) line = g_string_new(NULL);
    summarise(line, &missing, "not found");
    summarise(line, &ambiguous, "ambiguous");
    if (line->len)
        scan_warn(edges->scan, "%s", line->str);
}

static bool is_guarded(const Outline *outline)
{
    for (unsigned i = 0; i < outline->count && !outline->guard; i++)
        if (outline->directives[i].kind == D_ONCE)
            return true;
    return outline->guard;
}

/* The file that the edges from *@at on, which are those of one line, always lead to; or NULL. */
static const Source *sure_target(const Record *record, unsigned *at)
{
    const Edge *edge = record->edges[*at];
    const Directive *include = edge_directive(edge);
    bool sure = include && include->kind == D_INCLUDE && !is_computed(include) &&
                edge->from->outline.facts[edge->position].certainty == READ_ALWAYS;
    for (; *at < record->count && edge_directive(record->edges[*at]) == include; ++*at)
        sure &= edge_file(record->edges[*at]) == edge_file(edge);
    return sure ? edge_file(edge) : NULL;
}

typedef enum { UNSEEN, ON_PATH, DONE } Mark;

typedef struct {
    const Source *source;
    unsigned next; /* among its edges */
} Stop;

/*
 * Search from @start for a cycle that has no guard or condition on it, and warn of the first.
 * @marks is by Source.id.
 */
static bool find_endless_cycle(const Edges *edges, const Source *start, Mark *marks)
{
    g_autoptr(GArray) path = g_array_new(false, false, sizeof(Stop));
    g_array_append_val(path, ((Stop){start, 0}));
    while (path->len) {
        Stop *stop = &g_array_index(path, Stop, path->len - 1);
        const Source *source = stop->source;
        const Record *record = edges_of(edges, source);
        if (stop->next == record->count || (!stop->next && is_guarded(&source->outline))) {
            marks[source->id] = DONE;
            g_array_set_size(path, path->len - 1);
            continue;
        }
        marks[source->id] = ON_PATH;
        const Directive *include = edge_directive(record->edges[stop->next]);
        const Source *to = sure_target(record, &stop->next);
        if (to && include && marks[to->id] == ON_PATH) {
            Scan *scan = edges->scan;
            scan_warn(scan, "%s:%u: endless include recursion, not followed: %s has no guard",
                      source_name(scan, source), include->line, source_name(scan, to));
            return true;
        }
        if (to && marks[to->id] == UNSEEN)
            g_array_append_val(path, ((Stop){to, 0}));
    }
    return false;
}

void diagnose(const Edges *edges, const GPtrArray *sources)
{
    warn_of_unresolved(edges, sources);
    g_autofree Mark *marks = g_new0(Mark, edges->count);
    for (unsigned i = 0; i < sources->len; i++) {
        const Source *source = sources->pdata[i];
        if (marks[source->id] == UNSEEN && find_endless_cycle(edges, source, marks))
            break;
    }
    for (unsigned i = 0, shown = 0; i < sources->len && shown < EXAMPLES; i++) {
        const Source *source = sources->pdata[i];
        if (source->outline.unpaired_line) {
            scan_warn(edges->scan, "%s:%u: #if and #endif do not pair up",
                      edges->records[source->id].node->path, source->outline.unpaired_line);
            shown++;
        }
    }
}
