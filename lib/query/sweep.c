#include "sweep.h"

/* The index's pointers are slow to follow tens of millions of times, so the lines are copied. */
static void copy_lines(Sweep *sweep)
{
    const GPtrArray *nodes = sweep->index->nodes;
    unsigned edge = 0;
    for (unsigned id = 0, count; id < nodes->len; id++) {
        const IncludeLine *const *lines = file_lines(nodes->pdata[id], INCLMAP_INCLUDES, &count);
        for (unsigned i = 0; i < count; i++) {
            bool kept = sweep->kept[id] && sweep->kept[lines[i]->to->id];
            sweep->edges[lines[i]->id] = kept ? edge : NOWHERE;
            if (!kept)
                continue;
            sweep->whole.to[edge] = lines[i]->to->id;
            sweep->taken[edge] = !(lines[i]->flags & INCLUDE_RARE);
            sweep->whole_lines[edge++] = lines[i];
        }
        sweep->whole.first[id + 1] = edge;
    }
}

Sweep *sweep_new(inclmap_index *index, bool *kept)
{
    index_seal(index);
    unsigned files = index->nodes->len, lines = index->lines->len;
    Sweep *sweep = g_new(Sweep, 1);
    *sweep = (Sweep){.graph = {0, g_new0(unsigned, files + 1), g_new0(unsigned, lines)},
                     .files = g_new0(const File *, files),
                     .lines = g_new0(const IncludeLine *, lines),
                     .index = index,
                     .whole = {files, g_new0(unsigned, files + 1), g_new0(unsigned, lines)},
                     .whole_lines = g_new0(const IncludeLine *, lines),
                     .taken = g_new0(bool, lines),
                     .edges = g_new0(unsigned, lines),
                     .vertices = g_new0(unsigned, files),
                     .ids = g_new0(unsigned, files),
                     .kept = kept ? kept : g_new0(bool, files),
                     .read = g_new0(bool, files)};
    for (unsigned id = 0; id < files; id++) {
        sweep->vertices[id] = NOWHERE;
        sweep->kept[id] |= !kept;
    }
    copy_lines(sweep);
    return sweep;
}

Sweep *sweep_new_for_totals(inclmap_index *index)
{
    Sweep *sweep = sweep_new(index, NULL);
    for (unsigned id = 0; id < index->lines->len; id++)
        if (((const IncludeLine *)index->lines->pdata[id])->flags & INCLUDE_IMPORT) {
            sweep->taken[sweep->edges[id]] = false;
            sweep->edges[id] = NOWHERE;
        }
    return sweep;
}

void sweep_free(Sweep *sweep)
{
    digraph_clear(&sweep->graph);
    digraph_clear(&sweep->whole);
    g_free(sweep->files);
    g_free(sweep->lines);
    g_free(sweep->whole_lines);
    g_free(sweep->taken);
    g_free(sweep->edges);
    g_free(sweep->vertices);
    g_free(sweep->ids);
    g_free(sweep->kept);
    g_free(sweep->read);
    g_free(sweep);
}

static void begin_graph(Sweep *sweep, const IndexUnit *unit)
{
    for (unsigned vertex = 0; vertex < sweep->graph.count; vertex++)
        sweep->vertices[sweep->ids[vertex]] = NOWHERE;
    sweep->graph.count = 0;
    sweep->unit = unit;
}

static unsigned vertex_for(Sweep *sweep, unsigned id)
{
    if (sweep->vertices[id] == NOWHERE) {
        sweep->ids[sweep->graph.count] = id;
        sweep->files[sweep->graph.count] = sweep->index->nodes->pdata[id];
        sweep->vertices[id] = sweep->graph.count++;
    }
    return sweep->vertices[id];
}

/* Add all that the vertices so far reach. */
static void finish_graph(Sweep *sweep, bool every_line)
{
    const Digraph whole = sweep->whole;
    unsigned count = 0;
    for (unsigned vertex = 0; vertex < sweep->graph.count; vertex++) {
        unsigned id = sweep->ids[vertex];
        for (unsigned edge = whole.first[id], end = whole.first[id + 1]; edge < end; edge++)
            if (sweep->taken[edge] || every_line) {
                sweep->lines[count] = sweep->whole_lines[edge];
                sweep->graph.to[count++] = vertex_for(sweep, whole.to[edge]);
            }
        sweep->graph.first[vertex + 1] = count;
    }
    sweep->work += sweep->graph.count + count;
}

static void flip_exceptions(Sweep *sweep, const IndexUnit *unit)
{
    for (unsigned i = 0; unit && i < unit->exception_count; i++) {
        unsigned edge = sweep->edges[unit->exceptions[i]];
        if (edge != NOWHERE)
            sweep->taken[edge] = !sweep->taken[edge];
    }
}

void sweep_from(Sweep *sweep, const IndexUnit *unit, const File *start)
{
    begin_graph(sweep, unit);
    vertex_for(sweep, start->id);
    flip_exceptions(sweep, unit);
    finish_graph(sweep, false);
    flip_exceptions(sweep, unit);
}

void sweep_unit(Sweep *sweep, const IndexUnit *unit)
{
    sweep_from(sweep, unit, unit->root);
    for (unsigned vertex = 0; vertex < sweep->graph.count; vertex++)
        sweep->read[sweep->ids[vertex]] = true;
}

static void start_from(Sweep *sweep, const GPtrArray *files, bool only_unread)
{
    for (unsigned i = 0; i < files->len; i++) {
        unsigned id = ((const File *)files->pdata[i])->id;
        if (sweep->kept[id] && !(only_unread && sweep->read[id]))
            vertex_for(sweep, id);
    }
}

void sweep_union(Sweep *sweep)
{
    begin_graph(sweep, NULL);
    start_from(sweep, sweep->index->files, false);
    start_from(sweep, sweep->index->system_files, false);
    finish_graph(sweep, true);
}

bool sweep_next(Sweep *sweep)
{
    const GArray *units = sweep->index->units;
    while (sweep->step < units->len) {
        const IndexUnit *unit = &g_array_index(units, IndexUnit, sweep->step++);
        if (sweep->kept[unit->root->id]) {
            sweep_unit(sweep, unit);
            return true;
        }
    }
    if (sweep->step++ > units->len)
        return false;
    begin_graph(sweep, NULL);
    start_from(sweep, sweep->index->files, true);
    finish_graph(sweep, false);
    return sweep->graph.count;
}

void sweep_rewind(Sweep *sweep)
{
    sweep->step = 0;
}

unsigned sweep_vertex(const Sweep *sweep, const File *file)
{
    return sweep->vertices[file->id];
}
