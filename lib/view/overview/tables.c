#include "tables.h"

#include "query/cycles.h"

static void arrows_clear(Arrows *arrows)
{
    digraph_clear(&arrows->graph);
    g_free(arrows->includes);
    g_free(arrows->traits);
}

static guint8 traits_of(const Include *include)
{
    return (is_conditional(include) ? ARROW_CONDITIONAL : 0) |
           (include->file->unresolved ? ARROW_UNRESOLVED : 0) |
           (is_system_header(include->file, include->flags) ? ARROW_SYSTEM : 0);
}

static Arrows make_arrows(const inclmap_index *index, inclmap_direction direction)
{
    /* Each arrow comes from a line of its own. */
    unsigned files = index->nodes->len, most = index->lines->len, edges = 0;
    Arrows arrows = {{files, g_new0(unsigned, files + 1), g_new(unsigned, most)},
                     g_new(const Include *, most),
                     g_new(guint8, most),
                     index->label_changes};
    for (unsigned id = 0, count; id < files; id++) {
        const Include *next = file_neighbours(index->nodes->pdata[id], direction, &count);
        for (unsigned i = 0; i < count; i++) {
            if (next[i].file->link == LINK_HIDDEN)
                continue;
            arrows.graph.to[edges] = next[i].file->id;
            arrows.includes[edges] = &next[i];
            arrows.traits[edges++] = traits_of(&next[i]);
        }
        arrows.graph.first[id + 1] = edges;
    }
    return arrows;
}

/* The includes that `cycles` reports: a ring of which no one unit takes every part is no cycle. */
static Digraph find_real_cycles(inclmap_index *index)
{
    g_autofree bool *cyclic = g_new0(bool, index->lines->len);
    inclmap_chains_free(find_cycles(index, cyclic, 1));
    g_autofree unsigned *tails = g_new(unsigned, index->lines->len);
    g_autofree unsigned *heads = g_new(unsigned, index->lines->len);
    unsigned count = 0;
    for (unsigned id = 0; id < index->lines->len; id++) {
        const IncludeLine *line = index->lines->pdata[id];
        tails[count] = line->from->id;
        heads[count] = line->to->id;
        count += cyclic[id] && line->to->link != LINK_HIDDEN;
    }
    return digraph_from_pairs(index->nodes->len, tails, heads, count, NULL);
}

/* Returns whether @graph has any cycle. */
static bool note_cycles(FileFacts *facts, const Digraph *graph)
{
    g_autofree unsigned *component = digraph_components(graph, NULL);
    bool any = false;
    for (unsigned id = 0; id < graph->count; id++) {
        facts[id].component = component[id];
        facts[id].in_cycle = false;
        for (unsigned edge = graph->first[id]; edge < graph->first[id + 1]; edge++)
            facts[id].in_cycle |= component[graph->to[edge]] == component[id];
        any |= facts[id].in_cycle;
    }
    return any;
}

static void *make_tables(inclmap_index *index)
{
    Tables *tables = g_new0(Tables, 1);
    tables->arrows[INCLMAP_INCLUDES] = make_arrows(index, INCLMAP_INCLUDES);
    tables->facts = g_new(FileFacts, index->nodes->len);
    tables->by_file = g_new0(unsigned, index->nodes->len);
    tables->by_directory = g_new0(unsigned, index->directories->len);
    for (unsigned id = 0; id < index->nodes->len; id++) {
        const File *file = index->nodes->pdata[id];
        tables->facts[id] =
            (FileFacts){file->directory ? file->directory->id : 0, .unresolved = file->unresolved};
    }
    if (note_cycles(tables->facts, &tables->arrows[INCLMAP_INCLUDES].graph) && index->units->len) {
        g_auto(Digraph) real = find_real_cycles(index);
        note_cycles(tables->facts, &real);
    }
    return tables;
}

static void free_tables(void *data)
{
    Tables *tables = data;
    arrows_clear(&tables->arrows[INCLMAP_INCLUDES]);
    arrows_clear(&tables->arrows[INCLMAP_INCLUDED_BY]);
    g_free(tables->facts);
    g_free(tables->by_file);
    g_free(tables->by_directory);
    g_free(tables);
}

Tables *tables_of(inclmap_index *index)
{
    return index_table(index, "overview", make_tables, free_tables);
}

const Arrows *tables_arrows(inclmap_index *index, inclmap_direction direction)
{
    Arrows *arrows = &tables_of(index)->arrows[direction];
    if (direction == INCLMAP_INCLUDED_BY &&
        (!arrows->graph.first || arrows->label_changes != index->label_changes)) {
        arrows_clear(arrows);
        *arrows = make_arrows(index, direction);
    }
    return arrows;
}
