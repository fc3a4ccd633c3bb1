#include "edges.h"

#include "base.h"

/* Count the edges of each file; with @place, also put them in their records. */
static void sort_by_file(Edges *edges, const GPtrArray *workers, bool place)
{
    for (unsigned i = 0; i < workers->len; i++) {
        const Worker *worker = workers->pdata[i];
        for (unsigned j = 0; worker && j < worker->trail->kept->len; j++) {
            Edge *edge = worker->trail->kept->pdata[j];
            Record *record = &edges->records[edge->from->id];
            if (place)
                record->edges[record->count] = edge;
            record->count++;
        }
    }
}

Edges edges_gather(Scan *scan, const Findings *findings)
{
    unsigned count = g_hash_table_size(scan->sources);
    Edges edges = {scan, g_new0(Record, count), .count = count};
    sort_by_file(&edges, findings->workers, false);
    size_t total = 0;
    for (unsigned i = 0; i < count; i++)
        total += edges.records[i].count;
    Edge **next = edges.all = g_new(Edge *, total + 1);
    for (unsigned i = 0; i < count; i++) {
        unsigned room = edges.records[i].count;
        edges.records[i] = (Record){.edges = next};
        next += room;
    }
    sort_by_file(&edges, findings->workers, true);
    return edges;
}

void edges_clear(Edges *edges)
{
    g_free(edges->records);
    g_free(edges->all);
}

static int compare_places(const Edge *a, const Edge *b)
{
    if (a->origin != b->origin)
        return a->origin - b->origin;
    return (a->position > b->position) - (a->position < b->position);
}

static int compare_operands(const Edge *a, const Edge *b)
{
    int order = compare_places(a, b);
    return order || a->operand == b->operand ? order : strcmp(a->operand, b->operand);
}

static int compare_edges(const void *left, const void *right, void *scan)
{
    const Edge *a = *(const Edge *const *)left, *b = *(const Edge *const *)right;
    const Source *file_a = edge_file(a), *file_b = edge_file(b);
    int order = compare_operands(a, b);
    if (!order && file_a != file_b)
        order = g_strcmp0(file_a ? source_name(scan, file_a) : NULL,
                          file_b ? source_name(scan, file_b) : NULL);
    if (!order)
        order = a->outcome - b->outcome;
    return order || a->to == b->to
               ? order
               : g_strcmp0(a->to ? a->to->path : NULL, b->to ? b->to->path : NULL);
}

static int compare_arrows(const Edge *a, const Edge *b)
{
    return compare_operands(a, b) || edge_file(a) != edge_file(b) || a->outcome != b->outcome;
}

/* The edges from one up to @end, which all compare as equal. */
typedef struct {
    unsigned end;
    bool resolved; /* any of them is */
    uint8_t seen;  /* the highest */
} Group;

/* Move @group on, if the edge at @first is past it. */
static void advance(Group *group, const Record *record, unsigned first,
                    int (*compare)(const Edge *, const Edge *))
{
    if (first < group->end)
        return;
    *group = (Group){.end = first};
    for (; group->end < record->count && !compare(record->edges[first], record->edges[group->end]);
         group->end++) {
        const Edge *edge = record->edges[group->end];
        group->resolved |= edge->outcome == FOUND_FILE || edge->outcome == FOUND_SYSTEM;
        group->seen = MAX(group->seen, edge->seen);
    }
}

Record *edges_of(const Edges *edges, const Source *source)
{
    Record *record = &edges->records[source->id];
    if (record->tidy)
        return record;
    record->tidy = true;
    g_qsort_with_data(record->edges, (int)record->count, sizeof(Edge *), compare_edges,
                      edges->scan);
    Group place = {0}, operand = {0}, arrow = {0};
    unsigned kept = 0;
    for (unsigned i = 0; i < record->count; i++) {
        Edge *edge = record->edges[i];
        advance(&place, record, i, compare_places);
        advance(&operand, record, i, compare_operands);
        advance(&arrow, record, i, compare_arrows);
        edge->seen = arrow.seen;
        /* What one unit could not resolve is no news if another could. */
        if (arrow.resolved || !(edge->outcome == FOUND_NO_NAME ? place : operand).resolved)
            record->edges[kept++] = edge;
    }
    record->count = kept;
    return record;
}
