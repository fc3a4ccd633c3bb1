/*
 * How many files each file reaches, and is reached by. Asking each unit about each of its files
 * would take far too long. But most units agree about what lies behind a header, so each unit's
 * graph gets a digest for each file, and only one unit with that digest is asked.
 */
#include "sweep.h"

typedef struct {
    guint64 digest;        /* of the file and of all lines that the unit takes behind it */
    const IndexUnit *unit; /* NULL for a file that no unit reads */
} Variant;

static guint64 mix(guint64 value)
{
    value = (value ^ value >> 32) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    value = (value ^ value >> 29) * G_GUINT64_CONSTANT(0xBF58476D1CE4E5B9);
    return value ^ value >> 32;
}

/* Note the variants of the current graph that are new. */
static void add_variants(const Sweep *sweep, GHashTable *seen, GPtrArray **variants)
{
    const Digraph *graph = &sweep->graph;
    g_autofree unsigned *component = digraph_components(graph, NULL);
    g_autofree unsigned *vertices = g_new0(unsigned, graph->count);
    for (unsigned vertex = 0; vertex < graph->count; vertex++)
        vertices[vertex] = vertex;
    g_auto(Digraph) members =
        digraph_from_pairs(graph->count, component, vertices, graph->count, NULL);
    g_autofree guint64 *digests = g_new0(guint64, graph->count); /* by component */
    for (unsigned i = 0; i < graph->count; i++) {
        unsigned vertex = members.to[i], own = component[vertex];
        for (unsigned edge = graph->first[vertex]; edge < graph->first[vertex + 1]; edge++) {
            unsigned other = component[graph->to[edge]];
            guint64 behind = other == own ? 0 : digests[other];
            digests[own] += mix(behind + mix(sweep->ids[graph->to[edge]] + 1));
        }
    }
    for (unsigned vertex = 0; vertex < graph->count; vertex++) {
        unsigned id = sweep->ids[vertex];
        Variant variant = {mix(digests[component[vertex]] ^ id), sweep->unit};
        if (g_hash_table_contains(seen, &variant))
            continue;
        if (!variants[id])
            variants[id] = g_ptr_array_new();
        g_ptr_array_add(variants[id], g_memdup2(&variant, sizeof variant));
        g_hash_table_add(seen, variants[id]->pdata[variants[id]->len - 1]);
    }
}

void inclmap_index_count_deps(inclmap_index *index, size_t *includes, size_t *included_by)
{
    g_autoptr(Sweep) sweep = sweep_new(index, NULL);
    unsigned nodes = index->nodes->len, count = index->files->len;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autofree GPtrArray **variants = g_new0(GPtrArray *, nodes);
    while (sweep_next(sweep))
        add_variants(sweep, seen, variants);

    g_autofree unsigned *position = g_new0(unsigned, nodes); /* from 1; 0 if not the project's */
    g_autofree unsigned *counted_for = g_new0(unsigned, nodes);
    for (unsigned i = 0; i < count; i++) {
        position[((const File *)index->files->pdata[i])->id] = i + 1;
        includes[i] = included_by[i] = 0;
    }
    for (unsigned id = 0; id < nodes; id++) {
        g_autoptr(GPtrArray) own = variants[id];
        for (unsigned i = 0; own && position[id] && i < own->len; i++) {
            sweep_from(sweep, ((const Variant *)own->pdata[i])->unit, index->nodes->pdata[id]);
            for (unsigned vertex = 1; vertex < sweep->graph.count; vertex++) {
                unsigned other = sweep->ids[vertex];
                if (!position[other] || counted_for[other] == position[id])
                    continue;
                counted_for[other] = position[id];
                includes[position[id] - 1]++;
                included_by[position[other] - 1]++;
            }
        }
    }
}
