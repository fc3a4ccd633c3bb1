#include "reach.h"

typedef struct {
    GArray *files, *to;
    GPtrArray *includes;
    GHashTable *positions; /* File to its position in files, plus 1 */
    unsigned horizon;
} Walk;

static unsigned admit(Walk *walk, Reached reached)
{
    g_array_append_val(walk->files, reached);
    g_hash_table_insert(walk->positions, (File *)reached.file, GUINT_TO_POINTER(walk->files->len));
    return walk->files->len;
}

static void follow(Walk *walk, unsigned from, const Include *include)
{
    Reached *source = &g_array_index(walk->files, Reached, from);
    unsigned found = GPOINTER_TO_UINT(g_hash_table_lookup(walk->positions, include->file));
    if (!found && from && walk->files->len >= walk->horizon) {
        source->beyond++;
        return;
    }
    if (!found)
        found = admit(walk, (Reached){include->file, include, from, .depth = source->depth + 1});
    unsigned to = found - 1;
    g_array_index(walk->files, Reached, to).flags |= include->flags;
    g_array_append_val(walk->to, to);
    g_ptr_array_add(walk->includes, (Include *)include);
}

static void find_cycles(Reach *reach)
{
    const Digraph *graph = &reach->graph;
    reach->component = digraph_components(graph, NULL);
    for (unsigned from = 0; from < graph->count; from++)
        for (unsigned edge = graph->first[from]; edge < graph->first[from + 1]; edge++)
            if (reach->component[graph->to[edge]] == reach->component[from])
                reach->files[from].in_cycle = true;
}

Reach *reach_new(const File *root, inclmap_direction direction, unsigned horizon, bool hide_system)
{
    g_autoptr(GHashTable) positions = g_hash_table_new(NULL, NULL);
    GArray *first = g_array_new(false, false, sizeof(unsigned));
    Walk walk = {g_array_new(false, false, sizeof(Reached)),
                 g_array_new(false, false, sizeof(unsigned)), g_ptr_array_new(), positions,
                 horizon};
    Reach *reach = g_new0(Reach, 1);
    reach->complete = true;
    admit(&walk, (Reached){.file = root});
    for (unsigned from = 0, count; from < walk.files->len; from++) {
        const File *file = g_array_index(walk.files, Reached, from).file;
        const Include *next = file_neighbours(file, direction, &count);
        g_array_append_val(first, walk.to->len);
        for (unsigned i = 0; i < count; i++)
            if (next[i].file->link != LINK_HIDDEN &&
                !(hide_system && is_system_header(next[i].file, next[i].flags)))
                follow(&walk, from, &next[i]);
        reach->complete &= !g_array_index(walk.files, Reached, from).beyond;
    }
    g_array_append_val(first, walk.to->len);
    reach->graph.count = walk.files->len;
    reach->graph.first = (void *)g_array_free(first, false);
    reach->graph.to = (void *)g_array_free(walk.to, false);
    reach->files = (void *)g_array_free(walk.files, false);
    reach->includes = (void *)g_ptr_array_free(walk.includes, false);
    find_cycles(reach);
    return reach;
}

void reach_free(Reach *reach)
{
    digraph_clear(&reach->graph);
    g_free(reach->files);
    g_free(reach->includes);
    g_free(reach->component);
    g_free(reach);
}
