/*
 * What files and lines cost a build. In each unit a file saves all that it dominates, and so does a
 * line that is the only way into that file.
 */
#include "sweep.h"

typedef struct {
    long long amount;
    unsigned units;
} Saving;

typedef struct {
    const File *root;
    long long total;
    unsigned files;
} UnitCost;

struct inclmap_cost {
    inclmap_index *index;
    bool in_bytes;
    long long total;
    Saving *by_file, *by_line; /* by their ids; a file's units are all that read it */
    GPtrArray *lines, *headers, *unread;
    GArray *units; /* UnitCost */
};

static void add_unit(inclmap_cost *cost, const Sweep *sweep, const long long *weights)
{
    unsigned count = sweep->graph.count, files = 0;
    g_autofree unsigned *order = g_new0(unsigned, count);
    g_autofree Dominator *dominators = digraph_dominators(&sweep->graph, order);
    g_autofree long long *behind = g_new0(long long, count);
    for (unsigned i = count; i-- > 0;) {
        unsigned vertex = order[i];
        const Dominator *dominator = &dominators[vertex];
        Saving *file = &cost->by_file[sweep->ids[vertex]];
        behind[vertex] += weights[sweep->ids[vertex]];
        files += !cost->in_bytes || !sweep->files[vertex]->unresolved;
        file->units++;
        if (!vertex)
            break;
        file->amount += behind[vertex];
        behind[dominator->vertex] += behind[vertex];
        if (dominator->edge != NOWHERE && behind[vertex]) {
            Saving *line = &cost->by_line[sweep->lines[dominator->edge]->id];
            line->amount += behind[vertex];
            line->units++;
        }
    }
    cost->total += behind[0];
    g_array_append_val(cost->units, ((UnitCost){sweep->unit->root, behind[0], files}));
}

static void add_units(inclmap_cost *cost)
{
    g_autoptr(Sweep) sweep = sweep_new_for_totals(cost->index);
    g_autoptr(GArray) units = built_units(cost->index);
    const GPtrArray *nodes = cost->index->nodes;
    g_autofree long long *weights = g_new0(long long, nodes->len);
    for (unsigned id = 0; id < nodes->len; id++)
        weights[id] = file_weight(nodes->pdata[id], cost->in_bytes);
    for (unsigned i = 0; i < units->len; i++) {
        sweep_unit(sweep, &g_array_index(units, IndexUnit, i));
        add_unit(cost, sweep, weights);
    }
}

static int larger_first(long long a, long long b)
{
    return (a < b) - (a > b);
}

static int by_line_saving(const void *left, const void *right, void *data)
{
    const Saving *savings = data;
    return larger_first(savings[(*(const IncludeLine *const *)left)->id].amount,
                        savings[(*(const IncludeLine *const *)right)->id].amount);
}

static int by_file_saving(const void *left, const void *right, void *data)
{
    const Saving *savings = data;
    int order = larger_first(savings[(*(const File *const *)left)->id].amount,
                             savings[(*(const File *const *)right)->id].amount);
    return order ? order : compare_files(left, right);
}

static int by_total(const void *left, const void *right)
{
    return larger_first(((const UnitCost *)left)->total, ((const UnitCost *)right)->total);
}

/*
 * One line of source may lead to different files in different units, as `"config.h"` often does.
 * Deleting it saves the sum, and the target that saves most stands for it.
 */
static void rank_source_line(inclmap_cost *cost, const IncludeLine *const *lines, unsigned count)
{
    Saving sum = {0};
    const IncludeLine *best = lines[0];
    for (unsigned i = 0; i < count; i++) {
        const Saving *saving = &cost->by_line[lines[i]->id];
        sum.amount += saving->amount;
        sum.units = MIN(sum.units + saving->units, cost->by_file[best->from->id].units);
        if (saving->amount > cost->by_line[best->id].amount)
            best = lines[i];
    }
    for (unsigned i = 0; i < count; i++)
        cost->by_line[lines[i]->id] = sum;
    if (sum.amount && line_is_editable(best))
        g_ptr_array_add(cost->lines, (IncludeLine *)best);
}

static void rank_lines(inclmap_cost *cost)
{
    for (unsigned i = 0; i < cost->index->files->len; i++) {
        const File *file = cost->index->files->pdata[i];
        if (!file->lines)
            continue;
        g_autoptr(GPtrArray) sorted = g_ptr_array_new();
        g_ptr_array_extend(sorted, file->lines, NULL, NULL);
        g_ptr_array_sort(sorted, compare_includes);
        const IncludeLine *const *lines = (const IncludeLine *const *)sorted->pdata;
        for (unsigned first = 0, end = 1; first < sorted->len; first = end++) {
            while (end < sorted->len && lines[first]->line &&
                   lines[end]->line == lines[first]->line)
                end++;
            rank_source_line(cost, lines + first, end - first);
        }
    }
    g_ptr_array_sort_with_data(cost->lines, by_line_saving, cost->by_line);
}

static bool is_included_by_project(const File *file)
{
    unsigned count;
    const IncludeLine *const *uses = file_lines(file, INCLMAP_INCLUDED_BY, &count);
    for (unsigned i = 0; i < count; i++)
        if (!(uses[i]->flags & INCLUDE_UNDRAWN))
            return true;
    return false;
}

static void rank_headers(inclmap_cost *cost)
{
    const GPtrArray *nodes = cost->index->nodes;
    g_autofree unsigned *as_root = g_new0(unsigned, nodes->len);
    for (unsigned i = 0; i < cost->units->len; i++)
        as_root[g_array_index(cost->units, UnitCost, i).root->id]++;
    for (unsigned id = 0; id < nodes->len; id++) {
        File *file = nodes->pdata[id];
        if (file->unresolved)
            continue;
        if (cost->by_file[id].units > as_root[id] &&
            (!file->system || is_included_by_project(file)))
            g_ptr_array_add(cost->headers, file);
        else if (!cost->by_file[id].units && !file->system && !is_source_file(file))
            g_ptr_array_add(cost->unread, file);
    }
    g_ptr_array_sort_with_data(cost->headers, by_file_saving, cost->by_file);
    g_ptr_array_sort(cost->unread, compare_files);
}

inclmap_cost *inclmap_cost_new(inclmap_index *index)
{
    index_seal(index);
    inclmap_cost *cost = g_new(inclmap_cost, 1);
    *cost = (inclmap_cost){.index = index,
                           .in_bytes = has_sizes(index),
                           .by_file = g_new0(Saving, index->nodes->len),
                           .by_line = g_new0(Saving, index->lines->len),
                           .lines = g_ptr_array_new(),
                           .headers = g_ptr_array_new(),
                           .unread = g_ptr_array_new(),
                           .units = g_array_new(false, false, sizeof(UnitCost))};
    add_units(cost);
    rank_lines(cost);
    rank_headers(cost);
    g_array_sort(cost->units, by_total);
    return cost;
}

void inclmap_cost_free(inclmap_cost *cost)
{
    if (!cost)
        return;
    g_free(cost->by_file);
    g_free(cost->by_line);
    g_ptr_array_unref(cost->lines);
    g_ptr_array_unref(cost->headers);
    g_ptr_array_unref(cost->unread);
    g_array_unref(cost->units);
    g_free(cost);
}

bool inclmap_cost_in_bytes(const inclmap_cost *cost)
{
    return cost->in_bytes;
}

long long inclmap_cost_total(const inclmap_cost *cost)
{
    return cost->total;
}

size_t inclmap_cost_unit_count(const inclmap_cost *cost)
{
    return cost->units->len;
}

long long inclmap_cost_include_saves(const inclmap_cost *cost, const inclmap_include *include)
{
    return cost->by_line[include->id].amount;
}

size_t inclmap_cost_include_units(const inclmap_cost *cost, const inclmap_include *include)
{
    return cost->by_line[include->id].units;
}

static Saving saving_of(const inclmap_cost *cost, const char *path)
{
    const File *file = index_lookup_any(cost->index, path);
    return file ? cost->by_file[file->id] : (Saving){0};
}

long long inclmap_cost_file_saves(const inclmap_cost *cost, const char *path)
{
    return saving_of(cost, path).amount;
}

size_t inclmap_cost_file_units(const inclmap_cost *cost, const char *path)
{
    return saving_of(cost, path).units;
}

const inclmap_include *inclmap_cost_include(const inclmap_cost *cost, size_t rank)
{
    return rank < cost->lines->len ? cost->lines->pdata[rank] : NULL;
}

const char *inclmap_cost_header(const inclmap_cost *cost, size_t rank)
{
    return path_in(cost->headers, rank);
}

const char *inclmap_cost_unit(const inclmap_cost *cost, size_t rank, long long *total,
                              size_t *files)
{
    if (rank >= cost->units->len)
        return NULL;
    const UnitCost *unit = &g_array_index(cost->units, UnitCost, rank);
    *total = unit->total;
    *files = unit->files;
    return unit->root->path;
}

const char *inclmap_cost_unread(const inclmap_cost *cost, size_t position)
{
    return path_in(cost->unread, position);
}
