/*
 * Asking each unit about each of its files would take far too long. But most units agree about what
 * lies behind a header, so each unit's graph gets a digest for each file, and only one unit with
 * that digest is asked.
 */
#include "followed.h"

#include "sweep.h"

typedef struct {
    guint64 digest;        /* of the file and of all lines that the unit takes behind it */
    const IndexUnit *unit; /* NULL for a file that no unit reads */
} Variant;

typedef struct {
    GPtrArray *variants;    /* Variant */
    unsigned after, before; /* how many of the project's files it reaches, and reach it */
    GByteArray *gaps;       /* between the ids of the latter; NULL if there are none */
    unsigned last;          /* the latest of those ids */
    unsigned reached;       /* the stamp of the last root that led here */
} Known;

struct Followed {
    Sweep *sweep;
    Known *files; /* by File.id */
    unsigned stamp;
};

/* Tens of millions of ids are kept, so each is a gap from the last, in digits of seven bits. */
enum { DIGIT_BITS = 7, MORE_DIGITS = 1 << DIGIT_BITS };

static guint64 mix(guint64 value)
{
    value = (value ^ value >> 32) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    value = (value ^ value >> 29) * G_GUINT64_CONSTANT(0xBF58476D1CE4E5B9);
    return value ^ value >> 32;
}

/* Note the variants of the current graph that are new. */
static void add_variants(const Sweep *sweep, GHashTable *seen, Known *files)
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
        Variant *copy = g_memdup2(&variant, sizeof variant);
        g_ptr_array_add(files[id].variants, copy);
        g_hash_table_add(seen, copy);
    }
}

static void add_reacher(Known *file, unsigned id)
{
    if (!file->gaps)
        file->gaps = g_byte_array_new();
    for (unsigned gap = id - file->last, more = MORE_DIGITS; more; gap >>= DIGIT_BITS) {
        more = gap >= MORE_DIGITS ? MORE_DIGITS : 0;
        g_byte_array_append(file->gaps, &(guint8){(guint8)(gap % MORE_DIGITS | more)}, 1);
    }
    file->last = id;
    file->before++;
}

static void stamp_reachers(Followed *followed, const GByteArray *gaps)
{
    for (unsigned i = 0, id = 0, shift = 0; gaps && i < gaps->len; i++) {
        id += (unsigned)(gaps->data[i] % MORE_DIGITS) << shift;
        shift = gaps->data[i] & MORE_DIGITS ? shift + DIGIT_BITS : 0;
        if (!shift)
            followed->files[id].reached = followed->stamp;
    }
}

/* Stamp what @root reaches. With @note, also count that, and note it at both ends. */
static void stamp_reached(Followed *followed, const File *root, bool note)
{
    Known *own = &followed->files[root->id];
    const Sweep *sweep = followed->sweep;
    for (unsigned i = 0; i < own->variants->len; i++) {
        sweep_from(followed->sweep, ((const Variant *)own->variants->pdata[i])->unit, root);
        for (unsigned vertex = 1; vertex < sweep->graph.count; vertex++) {
            Known *other = &followed->files[sweep->ids[vertex]];
            if (other->reached == followed->stamp || !sweep->files[vertex]->directory)
                continue;
            other->reached = followed->stamp;
            own->after += note;
            if (note)
                add_reacher(other, root->id);
        }
    }
}

static void *followed_new(inclmap_index *index)
{
    Followed *followed = g_new(Followed, 1);
    *followed = (Followed){
        .sweep = sweep_new(index, NULL), .files = g_new0(Known, index->nodes->len), .stamp = 1};
    for (unsigned id = 0; id < index->nodes->len; id++)
        followed->files[id].variants = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_int64_hash, g_int64_equal);
    while (sweep_next(followed->sweep))
        add_variants(followed->sweep, seen, followed->files);
    for (unsigned id = 0; id < index->nodes->len; id++, followed->stamp++)
        if (((const File *)index->nodes->pdata[id])->directory)
            stamp_reached(followed, index->nodes->pdata[id], true);
    return followed;
}

static void followed_free(void *data)
{
    Followed *followed = data;
    for (unsigned id = 0; id < followed->sweep->whole.count; id++) {
        g_ptr_array_unref(followed->files[id].variants);
        g_clear_pointer(&followed->files[id].gaps, g_byte_array_unref);
    }
    sweep_free(followed->sweep);
    g_free(followed->files);
    g_free(followed);
}

static Followed *followed_of(inclmap_index *index)
{
    index_seal(index);
    return index_table(index, "followed", followed_new, followed_free);
}

static void *find_disagreement(inclmap_index *index)
{
    bool found = false;
    for (unsigned i = 0; i < index->units->len; i++)
        found |= g_array_index(index->units, IndexUnit, i).exception_count > 0;
    for (unsigned id = 0; id < index->lines->len; id++)
        found |= (((const IncludeLine *)index->lines->pdata[id])->flags & INCLUDE_RARE) != 0;
    return g_memdup2(&found, sizeof found);
}

const Followed *followed_from(const File *root, inclmap_direction direction)
{
    if (!*(const bool *)index_table(root->index, "disagreement", find_disagreement, g_free))
        return NULL;
    Followed *followed = followed_of(root->index);
    followed->files[root->id].reached = ++followed->stamp;
    if (direction == INCLMAP_INCLUDES)
        stamp_reached(followed, root, false);
    else
        stamp_reachers(followed, followed->files[root->id].gaps);
    return followed;
}

bool followed_has(const Followed *followed, const File *file)
{
    return followed->files[file->id].reached == followed->stamp;
}

void inclmap_index_count_deps(inclmap_index *index, size_t *includes, size_t *included_by)
{
    const Followed *followed = followed_of(index);
    for (unsigned i = 0; i < index->files->len; i++) {
        const Known *file = &followed->files[((const File *)index->files->pdata[i])->id];
        includes[i] = file->after;
        included_by[i] = file->before;
    }
}
