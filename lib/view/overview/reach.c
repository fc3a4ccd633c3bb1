#include "reach.h"

static inline void admit(Reach *reach, const File *file, unsigned id, const Include *include,
                         unsigned parent)
{
    const FileFacts *facts = &reach->tables->facts[id];
    unsigned depth = include ? reach->files[parent].depth + 1 : 0;
    reach->files[reach->count++] = (Reached){file,
                                             include,
                                             id,
                                             parent,
                                             depth,
                                             .unresolved = facts->unresolved,
                                             .in_cycle = facts->in_cycle};
    reach->tables->by_file[id] = reach->count;
}

/* Admit the neighbours of the file at @from. Returns the traits of the arrows that it followed. */
static guint8 expand(Reach *reach, unsigned from, unsigned room, File *const *by_id)
{
    const Arrows *arrows = reach->arrows;
    const unsigned *positions = reach->tables->by_file, *targets = arrows->graph.to;
    unsigned id = reach->files[from].id;
    guint8 met = 0, skipped = reach->skipped;
    for (unsigned edge = arrows->graph.first[id], end = arrows->graph.first[id + 1]; edge < end;
         edge++) {
        unsigned to = targets[edge];
        guint8 traits = arrows->traits[edge];
        if (traits & skipped || (!positions[to] && reach_excludes(reach, edge)))
            continue;
        if (!positions[to] && reach->count == room) {
            reach->complete = false;
            break;
        }
        if (!positions[to])
            admit(reach, by_id[to], to, arrows->includes[edge], from);
        if (traits & ARROW_UNRESOLVED)
            reach->files[positions[to] - 1].flags |= arrows->includes[edge]->flags;
        met |= traits;
    }
    return met;
}

/* Walk again, past no condition. What that misses is conditional, unless the horizon hides a way.
 */
static void find_sure_hops(Reach *reach)
{
    const Arrows *arrows = reach->arrows;
    GArray *steps = reach->sure_hops = g_array_new(false, false, sizeof(Hop));
    g_autofree bool *sure = g_new0(bool, reach->count);
    sure[0] = true;
    for (unsigned done = 0; done <= steps->len; done++) {
        unsigned from = done ? g_array_index(steps, Hop, done - 1).to : 0;
        const unsigned *first = &arrows->graph.first[reach->files[from].id];
        for (unsigned edge = first[0]; edge < first[1]; edge++) {
            unsigned to = reach_find(reach, arrows->graph.to[edge]);
            if (to == NOWHERE || sure[to] ||
                arrows->traits[edge] & (reach->skipped | ARROW_CONDITIONAL))
                continue;
            sure[to] = true;
            g_array_append_val(steps, ((Hop){from, to, arrows->includes[edge]}));
        }
    }
    for (unsigned i = 0; i < reach->count; i++)
        reach->files[i].conditional = !sure[i] && reach->complete;
}

Reach *reach_new(const File *root, inclmap_direction direction, unsigned horizon, bool hide_system)
{
    inclmap_index *index = root->index;
    const Arrows *arrows = tables_arrows(index, direction);
    unsigned neighbours = arrows->graph.first[root->id + 1] - arrows->graph.first[root->id];
    unsigned room = MIN(MAX(horizon, neighbours + 1), arrows->graph.count);
    Reach *reach = g_new(Reach, 1);
    *reach = (Reach){g_new(Reached, room),
                     .complete = true,
                     .tables = tables_of(index),
                     .arrows = arrows,
                     .followed = followed_from(root, direction),
                     .skipped = hide_system ? ARROW_SYSTEM : 0};
    admit(reach, root, root->id, NULL, 0);
    guint8 met = 0;
    for (unsigned from = 0; from < reach->count && reach->complete; from++)
        met |= expand(reach, from, room, (File *const *)index->nodes->pdata);
    if (met & ARROW_CONDITIONAL)
        find_sure_hops(reach);
    return reach;
}

void reach_settle(Reach *reach)
{
    for (unsigned i = 0; i < reach->count; i++)
        reach->tables->by_file[reach->files[i].id] = 0;
    reach->tables = NULL;
    reach->arrows = NULL;
    reach->followed = NULL;
    g_clear_pointer(&reach->sure_hops, g_array_unref);
}

void reach_free(Reach *reach)
{
    g_free(reach->files);
    g_free(reach->lists);
    g_free(reach);
}
