/* From the edges on directives to the index. */
#include "report.h"
#include "base.h"
#include "input/compile/inputs.h"
#include "prelude.h"
#include "walk.h"

typedef struct {
    Scan *scan;
    inclmap_index *index;
    GPtrArray *sources; /* those whose includes are listed */
} Report;

/* The conditions around a directive, as the terms of a conjunction. */
typedef struct {
    GPtrArray *terms; /* const Directive *: every branch so far of the open groups */
    GArray *firsts;   /* unsigned: where each open group starts in terms */
} Conditions;

static bool is_resolved(const Edge *edge)
{
    return edge->outcome == FOUND_FILE || edge->outcome == FOUND_SYSTEM;
}

/* What one unit could not resolve is no news if another could. */
bool edge_counts(const Directive *include, const Edge *edge)
{
    for (const Edge *other = include->edges; other && !is_resolved(edge); other = other->next)
        if (is_resolved(other) &&
            (edge->outcome == FOUND_NO_NAME || strcmp(other->operand, edge->operand) == 0))
            return false;
    return true;
}

static File *node_of(Report *report, Source *source)
{
    Scan *scan = report->scan;
    if (source->node)
        return source->node;
    const char *name = source_name(scan, source);
    g_autofree char *cause = NULL;
    if (!(source->node = index_file(report->index, name, &cause))) {
        scan_fail(scan, "%s: %s", name, cause);
        return NULL;
    }
    bool leaf = !source->own && (scan->doxygen.used || is_excluded(scan, source->path));
    if (leaf || (!source->own && *name == '/'))
        file_set_link(source->node, LINK_NONE);
    if (!leaf)
        g_ptr_array_add(report->sources, source);
    return source->node;
}

static void track(Conditions *conditions, const Directive *directive)
{
    GArray *firsts = conditions->firsts;
    if (opens_group(directive))
        g_array_append_val(firsts, conditions->terms->len);
    if (is_branch(directive))
        g_ptr_array_add(conditions->terms, (Directive *)directive);
    if (directive->kind == D_ENDIF) {
        g_ptr_array_set_size(conditions->terms,
                             (int)g_array_index(firsts, unsigned, firsts->len - 1));
        g_array_set_size(firsts, firsts->len - 1);
    }
}

/* Whether @text is one operand, such as `X`, `!X` or `defined(X)`. */
static bool is_simple(const char *text)
{
    text += *text == '!';
    text += word_length(text);
    return !*text || (*text == '(' && strcspn(text + 1, "()") + 2 == strlen(text));
}

static void append_term(GString *text, const Directive *branch, bool negated)
{
    g_string_append(text, text->len ? " && " : "");
    if (branch->kind != D_IF && branch->kind != D_ELIF) {
        negated ^= branch->kind == D_IFNDEF || branch->kind == D_ELIFNDEF;
        g_string_append_printf(text, "%sdefined(%s)", negated ? "!" : "", branch->symbol->text);
    } else if (is_simple(branch->text)) {
        bool has_not = *branch->text == '!';
        g_string_append_printf(text, "%s%s", negated != has_not ? "!" : "", branch->text + has_not);
    } else {
        g_string_append_printf(text, negated ? "!(%s)" : "(%s)", branch->text);
    }
}

/* A branch before the one taken is negated; one that no macro can change is left out. */
static char *describe(const Conditions *conditions, const Directive *first,
                      const Directive *include)
{
    g_autoptr(GString) text = g_string_new(NULL);
    unsigned terms = 0;
    for (unsigned i = 0; i < conditions->terms->len && text->len <= MAX_CONDITION_BYTES; i++) {
        const Directive *branch = conditions->terms->pdata[i];
        if (branch->depends) {
            append_term(text, branch, first + branch->next < include);
            terms++;
        }
    }
    if (terms == 1 && *text->str == '(')
        g_string_erase(g_string_truncate(text, text->len - 1), 0, 1);
    if (text->len > MAX_CONDITION_BYTES)
        g_string_append(g_string_truncate(text, MAX_CONDITION_BYTES), "...");
    return terms ? g_utf8_make_valid(g_strdelimit(text->str, "\t", ' '), -1) : NULL;
}

static int compare_edges(const void *left, const void *right)
{
    const Edge *a = *(const Edge *const *)left, *b = *(const Edge *const *)right;
    int order = strcmp(a->operand, b->operand);
    if (!order)
        order = g_strcmp0(a->to ? a->to->node->path : NULL, b->to ? b->to->node->path : NULL);
    return order ? order : (int)a->outcome - (int)b->outcome;
}

static unsigned flags_of(const Directive *include, const Edge *edge)
{
    unsigned flags = include->kind >= D_IMPORT_HEADER ? INCLUDE_IMPORT : 0;
    if (edge->seen == SEEN_UNDECIDED)
        flags |= INCLUDE_UNDECIDED;
    if (edge->outcome == FOUND_SEVERAL)
        flags |= INCLUDE_AMBIGUOUS;
    /* An unknown <x.h> may well be a system header on another machine. */
    if (edge->outcome == FOUND_NOTHING && *edge->operand == '"')
        flags |= INCLUDE_MISSING;
    return flags;
}

static void add_edges(Report *report, Source *source, const Directive *directive,
                      const Conditions *conditions)
{
    Scan *scan = report->scan;
    g_autoptr(GPtrArray) edges = g_ptr_array_new();
    for (Edge *edge = directive->edges; edge; edge = edge->next)
        if (edge_counts(directive, edge) && (!edge->to || node_of(report, edge->to)))
            g_ptr_array_add(edges, edge);
    g_ptr_array_sort(edges, compare_edges);
    for (unsigned i = 0; i < edges->len; i++) {
        const Edge *edge = edges->pdata[i];
        g_autofree char *cause = NULL;
        g_autofree char *operand = g_strdup(edge->operand);
        g_autofree char *condition = scan->all_branches || edge->seen == SEEN_UNDECIDED
                                         ? describe(conditions, source->lexed.directives, directive)
                                         : NULL;
        Include include = {edge->to ? edge->to->node : NULL, .condition = condition,
                           .flags = flags_of(directive, edge), .line = directive->line};
        include_set_spelling(&include, operand);
        if (*include.spelling && !index_include(report->index, source->node, include, &cause))
            scan_fail(scan, "%s:%u: %s", source->node->path, directive->line, cause);
    }
}

static void add_includes(Report *report, Source *source)
{
    g_autoptr(GPtrArray) terms = g_ptr_array_new();
    g_autoptr(GArray) firsts = g_array_new(false, false, sizeof(unsigned));
    Conditions conditions = {terms, firsts};
    for (unsigned i = 0; i < source->lexed.count && !report->scan->error; i++) {
        const Directive *directive = &source->lexed.directives[i];
        track(&conditions, directive);
        if (is_include(directive) && directive->edges)
            add_edges(report, source, directive, &conditions);
    }
}

static int compare_sources(const void *a, const void *b)
{
    return strcmp((*(const Source *const *)a)->node->path, (*(const Source *const *)b)->node->path);
}

GPtrArray *fill_index(Scan *scan, inclmap_index *index)
{
    Report report = {scan, index, g_ptr_array_new()};
    for (unsigned i = 0; i < scan->units->len && !scan->error; i++) {
        const Unit *unit = &g_array_index(scan->units, Unit, i);
        node_of(&report, unit->place.source);
        for (unsigned j = 0; unit->config && j < unit->config->forced->len; j++) {
            const Instance *forced = prelude_for(scan, unit->config)->forced->pdata[j];
            if (!forced->system)
                node_of(&report, forced->place.source);
        }
    }
    for (unsigned i = 0; i < report.sources->len && !scan->error; i++)
        add_includes(&report, report.sources->pdata[i]);
    g_ptr_array_sort(report.sources, compare_sources);
    return report.sources;
}
