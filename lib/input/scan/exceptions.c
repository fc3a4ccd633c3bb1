/* The units of the index: which lines most readers of a file take, and where each unit differs. */
#include "input/compile/inputs.h"
#include "report.h"

/* Lists of line ids, one after the other. */
typedef struct {
    GArray *ids;
    unsigned *firsts; /* where each list starts, and after them where the last ends */
} Lists;

typedef struct {
    const Edges *edges;
    inclmap_index *index;
    unsigned *readers; /* by Source.id: how many units read it */
    unsigned *takers;  /* by line: how many take it */
    unsigned *stamps;  /* by line; see is_first() */
    unsigned stamp;
    Lists usual; /* by Source.id: its lines that are not rare */
} Poll;

static Lists lists_new(unsigned count)
{
    return (Lists){g_array_new(false, false, sizeof(unsigned)), g_new0(unsigned, count + 1)};
}

static void lists_clear(Lists *lists)
{
    g_array_unref(lists->ids);
    g_free(lists->firsts);
}

static void lists_free(void *lists)
{
    lists_clear(lists);
    g_free(lists);
}

/* Whether @edge has a line, and is the first with it since the stamp changed. */
static bool is_first(Poll *poll, const Edge *edge)
{
    if (!edge->line || poll->stamps[edge->line - 1] == poll->stamp)
        return false;
    poll->stamps[edge->line - 1] = poll->stamp;
    return true;
}

static IncludeLine *line_of(const Poll *poll, const Edge *edge)
{
    return poll->index->lines->pdata[edge->line - 1];
}

static void count_votes(Poll *poll, const Trail *trail)
{
    for (unsigned i = 0; i < trail->variants->len; i++) {
        const Variant *variant = trail->variants->pdata[i];
        poll->readers[variant->source->id] += variant->units;
        poll->stamp++;
        for (unsigned j = 0; j < variant->count; j++)
            if (is_first(poll, variant->edges[j]))
                poll->takers[variant->edges[j]->line - 1] += variant->units;
    }
}

static void mark_rare_lines(Poll *poll)
{
    poll->stamp++;
    for (unsigned id = 0; id < poll->edges->count; id++) {
        const Record *record = &poll->edges->records[id];
        for (unsigned i = 0; i < record->count; i++) {
            if (!is_first(poll, record->edges[i]))
                continue;
            IncludeLine *line = line_of(poll, record->edges[i]);
            if (2 * poll->takers[line->id] < poll->readers[id])
                line->flags |= INCLUDE_RARE;
            else
                g_array_append_val(poll->usual.ids, line->id);
        }
        poll->usual.firsts[id + 1] = poll->usual.ids->len;
    }
}

/* By variant: the rare lines that it takes, and the others that it does not. */
static Lists *find_exceptions(Poll *poll, const Trail *trail)
{
    Lists lists = lists_new(trail->variants->len);
    for (unsigned i = 0; i < trail->variants->len; i++) {
        const Variant *variant = trail->variants->pdata[i];
        poll->stamp++;
        for (unsigned j = 0; j < variant->count; j++)
            if (is_first(poll, variant->edges[j]) &&
                line_of(poll, variant->edges[j])->flags & INCLUDE_RARE)
                g_array_append_val(lists.ids, line_of(poll, variant->edges[j])->id);
        const unsigned *usual = &poll->usual.firsts[variant->source->id];
        for (unsigned j = usual[0]; j < usual[1]; j++) {
            unsigned id = g_array_index(poll->usual.ids, unsigned, j);
            if (poll->stamps[id] != poll->stamp)
                g_array_append_val(lists.ids, id);
        }
        lists.firsts[i + 1] = lists.ids->len;
    }
    return g_memdup2(&lists, sizeof lists);
}

static void add_unit(const Poll *poll, const Unit *unit, Path path, const Lists *by_variant)
{
    g_autoptr(GArray) ids = g_array_new(false, false, sizeof(unsigned));
    while (path_next(&path)) {
        const unsigned *first = &by_variant->firsts[path.number];
        if (first[1] > first[0])
            g_array_append_vals(ids, &g_array_index(by_variant->ids, unsigned, first[0]),
                                first[1] - first[0]);
    }
    index_add_unit(poll->index, (IndexUnit){poll->edges->records[unit->place.source->id].node,
                                            (unsigned *)(void *)ids->data, ids->len, unit->header});
}

void add_units(const Edges *edges, const Findings *findings, inclmap_index *index)
{
    g_autofree unsigned *readers = g_new0(unsigned, edges->count);
    g_autofree unsigned *takers = g_new0(unsigned, index->lines->len);
    g_autofree unsigned *stamps = g_new0(unsigned, index->lines->len);
    Poll poll = {edges, index, readers, takers, stamps, 0, lists_new(edges->count)};
    const GPtrArray *workers = findings->workers;
    for (unsigned i = 0; i < workers->len; i++)
        if (workers->pdata[i])
            count_votes(&poll, ((const Worker *)workers->pdata[i])->trail);
    mark_rare_lines(&poll);

    g_autoptr(GHashTable) by_trail = g_hash_table_new_full(NULL, NULL, NULL, lists_free);
    for (unsigned i = 0; i < edges->scan->units->len; i++) {
        const Unit *unit = &g_array_index(edges->scan->units, Unit, i);
        if (!unit->config)
            continue;
        const Trail *trail = findings->paths[i].trail;
        Lists *lists = g_hash_table_lookup(by_trail, trail);
        if (!lists)
            g_hash_table_insert(by_trail, (Trail *)trail, lists = find_exceptions(&poll, trail));
        add_unit(&poll, unit, findings->paths[i], lists);
    }
    lists_clear(&poll.usual);
}
