/* Warnings about the scanned files: one line for each kind of trouble. */
#include "base.h"
#include "report.h"

enum { EXAMPLES = 3, EXAMPLE_BYTES = 200 };

typedef struct {
    GHashTable *names;
    GString *examples;
} Tally;

static void count(Tally *tally, const Source *source, const Directive *include, const char *operand)
{
    if (g_hash_table_add(tally->names, (char *)operand) &&
        g_hash_table_size(tally->names) <= EXAMPLES)
        g_string_append_printf(tally->examples, "%s%.*s (%s:%u)", tally->examples->len ? ", " : "",
                               EXAMPLE_BYTES, operand, source->node->path, include->line);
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

static void warn_of_unresolved(Scan *scan, const GPtrArray *sources)
{
    Tally missing = {g_hash_table_new(g_str_hash, g_str_equal), g_string_new(NULL)};
    Tally ambiguous = {g_hash_table_new(g_str_hash, g_str_equal), g_string_new(NULL)};
    for (unsigned i = 0; i < sources->len; i++) {
        const Source *source = sources->pdata[i];
        for (unsigned j = 0; j < source->lexed.count; j++) {
            const Directive *include = &source->lexed.directives[j];
            for (const Edge *edge = is_include(include) ? include->edges : NULL; edge;
                 edge = edge->next)
                if (edge->outcome >= FOUND_NOTHING && edge->seen == SEEN_ACTIVE &&
                    edge_counts(include, edge))
                    count(edge->outcome == FOUND_SEVERAL ? &ambiguous : &missing, source, include,
                          edge->operand);
        }
    }
    g_autoptr(GString) line = g_string_new(NULL);
    summarise(line, &missing, "not found");
    summarise(line, &ambiguous, "ambiguous");
    if (line->len)
        scan_warn(scan, "%s", line->str);
}

static bool is_guarded(const Source *source)
{
    for (unsigned i = 0; i < source->lexed.count; i++)
        if (source->lexed.directives[i].kind == D_ONCE)
            return true;
    return source->guard;
}

typedef struct {
    Source *source;
    unsigned next;
} Step;

/* Search from @start for a cycle that has no guard or condition on it, and warn of the first. */
static bool find_endless_cycle(Scan *scan, Source *start)
{
    g_autoptr(GArray) path = g_array_new(false, false, sizeof(Step));
    g_array_append_val(path, ((Step){start, 0}));
    while (path->len) {
        Step *step = &g_array_index(path, Step, path->len - 1);
        Source *source = step->source;
        if (step->next == source->lexed.count || (!step->next && is_guarded(source))) {
            source->mark = DONE;
            g_array_set_size(path, path->len - 1);
            continue;
        }
        source->mark = ON_PATH;
        const Directive *include = &source->lexed.directives[step->next++];
        if (include->kind != D_INCLUDE || include->reach != REACH_ALWAYS || is_computed(include) ||
            !include->edges || include->edges->next || !include->edges->to)
            continue;
        Source *to = include->edges->to;
        if (to->mark == ON_PATH) {
            scan_warn(scan, "%s:%u: endless include recursion, not followed: %s has no guard",
                      source_name(scan, source), include->line, source_name(scan, to));
            return true;
        }
        if (to->mark == UNSEEN)
            g_array_append_val(path, ((Step){to, 0}));
    }
    return false;
}

void diagnose(Scan *scan, const GPtrArray *sources)
{
    warn_of_unresolved(scan, sources);
    for (unsigned i = 0; i < sources->len; i++) {
        Source *source = sources->pdata[i];
        if (source->mark == UNSEEN && find_endless_cycle(scan, source))
            break;
    }
    for (unsigned i = 0, shown = 0; i < sources->len && shown < EXAMPLES; i++) {
        const Source *source = sources->pdata[i];
        if (source->lexed.unpaired_line) {
            scan_warn(scan, "%s:%u: #if and #endif do not pair up", source->node->path,
                      source->lexed.unpaired_line);
            shown++;
        }
    }
}
