#include "tables.h"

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

static void *make_tables(inclmap_index *index)
{
    Tables *tables = g_new0(Tables, 1);
    tables->arrows[INCLMAP_INCLUDES] = make_arrows(index, INCLMAP_INCLUDES);
    const Digraph *graph = &tables->arrows[INCLMAP_INCLUDES].graph;
    tables->facts = g_new(FileFacts, graph->count);
    tables->by_file = g_new0(unsigned, graph->count);
    tables->by_directory = g_new0(unsigned, index->directories->len);
    g_autofree unsigned *component = digraph_components(graph, NULL);
    for (unsigned id = 0; id < graph->count; id++) {
        const File *file = index->nodes->pdata[id];
        tables->facts[id] = (FileFacts){file->directory ? file->directory->id : 0, component[id],
                                        file->unresolved, false};
        for (unsigned edge = graph->first[id]; edge < graph->first[id + 1]; edge++)
            tables->facts[id].in_cycle |= component[graph->to[edge]] == component[id];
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
