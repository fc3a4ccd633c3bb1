/* From the edges to the files and lines of the index. */
#include "report.h"

#include <sys/stat.h>

#include "base.h"
#include "describe.h"
#include "input/compile/inputs.h"
#include "walk.h"

typedef struct {
    Scan *scan;
    const Edges *edges;
    inclmap_index *index;
    GPtrArray *sources;         /* those that have nodes */
    GHashTable *system_folders; /* of all units */
    Describer *describer;
} Report;

static void add_node(Report *report, Source *source, File *node)
{
    struct stat status;
    report->edges->records[source->id].node = node;
    g_ptr_array_add(report->sources, source);
    if (source->loaded)
        node->size = (gint64)source->size;
    else if (report->scan->detail && stat(source->path, &status) == 0)
        node->size = status.st_size;
}

/* Make @source a file of the project. */
static void add_file(Report *report, Source *source)
{
    Scan *scan = report->scan;
    Record *record = &report->edges->records[source->id];
    if (record->node)
        return;
    const char *name = source_name(scan, source);
    g_autofree char *cause = NULL;
    File *node = index_file(report->index, name, &cause);
    if (!node) {
        scan_fail(scan, "%s: %s", name, cause);
        return;
    }
    add_node(report, source, node);
    record->drawn = source->own || !(scan->doxygen.used || is_excluded(scan, source->path));
    if (!record->drawn || (!source->own && (*name == '/' || g_str_has_prefix(name, "~/"))))
        file_set_link(node, LINK_NONE);
}

static void add_roots(Report *report, const Unit *unit)
{
    add_file(report, unit->place.source);
    if (!unit->config)
        return;
    const Search *search = unit->config->search;
    for (unsigned i = search->first_system; i < search->folders->len; i++)
        g_hash_table_add(report->system_folders, search->folders->pdata[i]);
    for (unsigned i = 0; i < unit->config->forced->len; i++) {
        const Forced *forced = &g_array_index(unit->config->forced, Forced, i);
        Target target = find_forced(search, forced);
        if (target.outcome == FOUND_FILE && !forced->implied)
            add_file(report, target.found.place.source);
    }
}

/* The project's files are the inputs, and all that drawn includes lead to. */
static void add_files(Report *report)
{
    Scan *scan = report->scan;
    for (unsigned i = 0; i < scan->units->len && !scan->error; i++)
        add_roots(report, &g_array_index(scan->units, Unit, i));
    for (unsigned i = 0; i < report->sources->len && !scan->error; i++) {
        const Record *record = edges_of(report->edges, report->sources->pdata[i]);
        for (unsigned j = 0; record->drawn && j < record->count; j++)
            if (edge_file(record->edges[j]) && record->edges[j]->origin != ORIGIN_IMPLIED)
                add_file(report, record->edges[j]->to);
    }
}

/* What `#include <...>` calls the file @path: the part below the nearest system folder. */
static const char *system_label(const Report *report, const char *path)
{
    g_autofree char *folder = g_strdup(path);
    for (char *slash; (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        if (g_hash_table_contains(report->system_folders, folder))
            return path + (slash - folder) + 1;
    }
    return strrchr(path, '/') + 1;
}

/* The node that @edge leads to, or NULL. What no drawing shows is added as a system header. */
static File *target_node(Report *report, const Edge *edge)
{
    Scan *scan = report->scan;
    if (!edge->to || (!scan->detail && edge->outcome != FOUND_FILE))
        return NULL;
    const Record *record = &report->edges->records[edge->to->id];
    if (record->node)
        return record->node;
    g_autofree char *cause = NULL;
    File *node = index_system_file(report->index, system_name(scan, edge->to),
                                   system_label(report, edge->to->path), &cause);
    if (node)
        add_node(report, edge->to, node);
    else
        scan_fail(scan, "%s: %s", edge->to->path, cause);
    return node;
}

static unsigned flags_of(const Edge *edge)
{
    const Directive *directive = edge_directive(edge);
    unsigned flags = !directive ? INCLUDE_FORCED : 0;
    if (directive && directive->kind >= D_IMPORT_HEADER)
        flags |= INCLUDE_IMPORT;
    if (edge->seen == SEEN_UNDECIDED)
        flags |= INCLUDE_UNDECIDED;
    if (edge->outcome == FOUND_SEVERAL)
        flags |= INCLUDE_AMBIGUOUS;
    /* An unknown <x.h> may well be a system header on another machine. */
    if (edge->outcome == FOUND_NOTHING && *edge->operand == '"')
        flags |= INCLUDE_MISSING;
    return flags;
}

static void add_line(Report *report, const Record *record, Edge *edge, bool drawn)
{
    Scan *scan = report->scan;
    const Directive *directive = edge_directive(edge);
    Include include = {target_node(report, edge), .flags = flags_of(edge),
                       .line = directive ? directive->line : 0};
    bool shown = edge->seen == SEEN_UNDECIDED || (scan->all_branches && drawn);
    if (directive && (shown || scan->detail))
        include.condition = describe(report->describer, &edge->from->outline, edge->position);
    include.flags |=
        (drawn ? 0 : INCLUDE_UNDRAWN) | (include.condition && !shown ? INCLUDE_HELD : 0);
    g_autofree char *operand = g_strdup(edge->operand);
    include_set_spelling(&include, operand);
    if (!*include.spelling)
        return;
    g_autofree char *cause = NULL;
    const IncludeLine *line = index_include(report->index, record->node, include, &cause);
    if (line)
        edge->line = line->id + 1;
    else
        scan_fail(scan, "%s:%u: %s", record->node->path, include.line, cause);
}

static bool is_repeat(const Edge *a, const Edge *b)
{
    return a->origin == b->origin && a->position == b->position && a->to == b->to &&
           a->outcome == b->outcome && strcmp(a->operand, b->operand) == 0;
}

static void add_lines(Report *report, const Source *source)
{
    const Record *record = edges_of(report->edges, source);
    for (unsigned i = 0; i < record->count && !report->scan->error; i++) {
        Edge *edge = record->edges[i];
        bool drawn = record->drawn && edge->origin != ORIGIN_IMPLIED;
        if (i && is_repeat(record->edges[i - 1], edge))
            edge->line = record->edges[i - 1]->line;
        else if (drawn || report->scan->detail)
            add_line(report, record, edge, drawn);
    }
}

static int compare_sources(const void *left, const void *right, void *data)
{
    const Record *records = data;
    const Source *a = *(const Source *const *)left, *b = *(const Source *const *)right;
    return strcmp(records[a->id].node->path, records[b->id].node->path);
}

GPtrArray *fill_index(const Edges *edges, inclmap_index *index)
{
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    g_autoptr(GHashTable) system_folders = g_hash_table_new(g_str_hash, g_str_equal);
    g_auto(Describer) describer = describer_new();
    Report report = {edges->scan, edges, index, sources, system_folders, &describer};
    add_files(&report);
    GPtrArray *drawn = g_ptr_array_new();
    for (unsigned i = 0; i < sources->len && !edges->scan->error; i++) {
        Source *source = sources->pdata[i];
        add_lines(&report, source);
        if (edges->records[source->id].drawn)
            g_ptr_array_add(drawn, source);
    }
    g_ptr_array_sort_with_data(drawn, compare_sources, edges->records);
    return drawn;
}
