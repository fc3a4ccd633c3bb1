/*
 * Why the total changed. Each unit is compared with itself on the other side. A file that it reads
 * on one side only is charged to the line by which its shortest chain leaves the files that it
 * reads on both. So two new lines that bring the same header are not both found innocent, as they
 * would be by what each saves.
 */
#include <stdlib.h>
#include <string.h>

#include "diff.h"

typedef struct {
    inclmap_index *index;
    bool is_after;
    GArray *units; /* IndexUnit */
    Sweep *sweep;
    const File **counterparts; /* by File.id: the same file on the other side, or NULL */
    long long *by_line, *by_resizing, *by_unit; /* by IncludeLine.id and by File.id */
    long long total;
} Side;

static const File *counterpart_in(inclmap_index *index, const File *file)
{
    return file->unresolved ? g_hash_table_lookup(index->by_spelling, file->path)
                            : index_lookup_any(index, file->path);
}

static Side side_new(inclmap_index *index, inclmap_index *other, bool is_after)
{
    unsigned files = index->nodes->len;
    Side side = {.index = index,
                 .is_after = is_after,
                 .units = built_units(index),
                 .sweep = sweep_new_for_totals(index),
                 .counterparts = g_new0(const File *, files),
                 .by_line = g_new0(long long, index->lines->len),
                 .by_resizing = g_new0(long long, files),
                 .by_unit = g_new0(long long, files)};
    for (unsigned id = 0; id < files; id++)
        side.counterparts[id] = counterpart_in(other, index->nodes->pdata[id]);
    return side;
}

static void side_clear(Side *side)
{
    g_array_unref(side->units);
    sweep_free(side->sweep);
    g_free(side->counterparts);
    g_free(side->by_line);
    g_free(side->by_resizing);
    g_free(side->by_unit);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Side, side_clear)

/* Charge the files of @side's current unit. @other has the same unit, or is NULL if it has none. */
static void charge_unit(Side *side, const Side *other, bool in_bytes)
{
    const Sweep *sweep = side->sweep;
    const Digraph *graph = &sweep->graph;
    g_autofree const IncludeLine **culprits = g_new0(const IncludeLine *, graph->count);
    for (unsigned vertex = 0; vertex < graph->count; vertex++) {
        unsigned id = sweep->ids[vertex];
        long long weight = file_weight(sweep->files[vertex], in_bytes);
        const File *twin = side->counterparts[id];
        bool on_both = other && twin && sweep_vertex(other->sweep, twin) != NOWHERE;
        side->total += weight;
        if (on_both && side->is_after)
            side->by_resizing[id] += weight - file_weight(twin, in_bytes);
        else if (!on_both && other && culprits[vertex])
            side->by_line[culprits[vertex]->id] += weight;
        else if (!on_both)
            side->by_unit[sweep->ids[0]] += weight;
        for (unsigned edge = graph->first[vertex]; edge < graph->first[vertex + 1]; edge++)
            if (!culprits[graph->to[edge]])
                culprits[graph->to[edge]] =
                    on_both || !vertex ? sweep->lines[edge] : culprits[vertex];
    }
}

static void charge_units(Side *before, Side *after, bool in_bytes)
{
    for (unsigned i = 0, j = 0; i < before->units->len || j < after->units->len;) {
        const IndexUnit *was = (const IndexUnit *)before->units->data;
        const IndexUnit *is = (const IndexUnit *)after->units->data;
        int order = i == before->units->len  ? 1
                    : j == after->units->len ? -1
                                             : strcmp(was[i].root->path, is[j].root->path);
        if (order <= 0)
            sweep_unit(before->sweep, &was[i++]);
        if (order >= 0)
            sweep_unit(after->sweep, &is[j++]);
        if (order <= 0)
            charge_unit(before, order ? NULL : after, in_bytes);
        if (order >= 0)
            charge_unit(after, order ? NULL : before, in_bytes);
    }
}

static void add_cause(GArray *causes, Cause cause)
{
    if (cause.amount)
        g_array_append_val(causes, cause);
}

static void add_causes(GArray *causes, const Side *side)
{
    int sign = side->is_after ? 1 : -1;
    for (unsigned id = 0; id < side->index->lines->len; id++) {
        const IncludeLine *line = side->index->lines->pdata[id];
        add_cause(causes, (Cause){side->is_after ? INCLMAP_NOW_READ : INCLMAP_NOT_READ,
                                  sign * side->by_line[id], line->from, line});
    }
    for (unsigned id = 0; id < side->index->nodes->len; id++) {
        const File *file = side->index->nodes->pdata[id];
        add_cause(causes, (Cause){INCLMAP_RESIZED, side->by_resizing[id], file, NULL});
        add_cause(causes, (Cause){side->is_after ? INCLMAP_UNIT_ADDED : INCLMAP_UNIT_REMOVED,
                                  sign * side->by_unit[id], file, NULL});
    }
}

static int compare_causes(const void *left, const void *right)
{
    const Cause *a = left, *b = right;
    if (llabs(a->amount) != llabs(b->amount))
        return llabs(a->amount) > llabs(b->amount) ? -1 : 1;
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    return a->line ? compare_includes(&a->line, &b->line) : compare_files(&a->file, &b->file);
}

void diff_totals(inclmap_diff *diff)
{
    diff->causes = g_array_new(false, false, sizeof(Cause));
    diff->in_bytes = has_sizes(diff->after);
    diff->comparable = has_sizes(diff->before) == diff->in_bytes &&
                       !diff->before->units->len == !diff->after->units->len;
    if (!diff->comparable)
        return;
    g_auto(Side) before = side_new(diff->before, diff->after, false);
    g_auto(Side) after = side_new(diff->after, diff->before, true);
    charge_units(&before, &after, diff->in_bytes);
    diff->total_before = before.total;
    diff->total_after = after.total;
    add_causes(diff->causes, &before);
    add_causes(diff->causes, &after);
    g_array_sort(diff->causes, compare_causes);
}

bool inclmap_diff_totals(const inclmap_diff *diff, long long *before, long long *after)
{
    *before = diff->total_before;
    *after = diff->total_after;
    return diff->comparable;
}

bool inclmap_diff_in_bytes(const inclmap_diff *diff)
{
    return diff->in_bytes;
}

inclmap_cause inclmap_diff_cause(const inclmap_diff *diff, size_t rank, long long *amount,
                                 const char **path, const inclmap_include **include)
{
    if (rank >= diff->causes->len)
        return INCLMAP_NO_CAUSE;
    const Cause *cause = &g_array_index(diff->causes, Cause, rank);
    *amount = cause->amount;
    *path = cause->file->path;
    *include = cause->line;
    return cause->kind;
}
