#include "trail.h"

static guint hash_edge(const void *key)
{
    const Edge *edge = key;
    return (guint)pair_hash((uintptr_t)edge->operand ^ (uint64_t)edge->position << 32,
                            (uintptr_t)edge->from * 31 + (uintptr_t)edge->to);
}

static gboolean same_edge(const void *left, const void *right)
{
    const Edge *a = left, *b = right;
    return a->from == b->from && a->position == b->position && a->origin == b->origin &&
           a->operand == b->operand && a->to == b->to && a->outcome == b->outcome &&
           a->seen == b->seen;
}

Trail *trail_new(void)
{
    Trail *trail = g_new(Trail, 1);
    *trail = (Trail){.kept = g_ptr_array_new(),
                     .variants = g_ptr_array_new(),
                     .edge_set = g_hash_table_new(hash_edge, same_edge),
                     .variant_set = g_hash_table_new(g_int64_hash, g_int64_equal),
                     .scratch = g_byte_array_new()};
    return trail;
}

void trail_free(void *data)
{
    Trail *trail = data;
    g_ptr_array_unref(trail->kept);
    g_ptr_array_unref(trail->variants);
    g_hash_table_unref(trail->edge_set);
    g_hash_table_unref(trail->variant_set);
    g_byte_array_unref(trail->scratch);
    arena_clear(&trail->arena);
    g_free(trail);
}

void trail_begin(Trail *trail)
{
    trail->run++;
    trail->latest = NULL;
    trail->visit_count = 0;
}

Edge *trail_edge(Trail *trail, Edge edge)
{
    Edge *known = g_hash_table_lookup(trail->edge_set, &edge);
    if (!known) {
        *(known = arena_new(&trail->arena, Edge, 1)) = edge;
        g_hash_table_add(trail->edge_set, known);
    }
    return known;
}

Edge *edge_as(Trail *trail, Edge *edge, Seen seen)
{
    if (seen == edge->seen)
        return edge;
    Edge other = *edge;
    other.run = 0;
    other.kept = false;
    other.seen = (uint8_t)seen;
    return trail_edge(trail, other);
}

static Variant *variant_new(Trail *trail, const Visit *visit)
{
    unsigned count = 0;
    for (const Edge *edge = visit->latest; edge; edge = edge->earlier)
        count++;
    Variant *variant = arena_alloc(&trail->arena, sizeof(Variant) + count * sizeof(Edge *));
    *variant = (Variant){visit->sum, visit->source, trail->variants->len, 0, count};
    for (Edge *edge = visit->latest; edge; edge = edge->earlier) {
        variant->edges[--count] = edge;
        if (!edge->kept)
            g_ptr_array_add(trail->kept, edge);
        edge->kept = true;
    }
    g_ptr_array_add(trail->variants, variant);
    g_hash_table_add(trail->variant_set, variant);
    return variant;
}

static Variant *variant_of(Trail *trail, Visit *visit)
{
    if (!visit->variant || visit->variant->sum != visit->sum)
        visit->variant = g_hash_table_lookup(trail->variant_set, &visit->sum);
    if (!visit->variant)
        visit->variant = variant_new(trail, visit);
    return visit->variant;
}

/*
 * A path is held as the steps from each variant's number to the next, since they are mostly small:
 * the sign in the lowest bit, seven bits to a byte, and the top bit set in all bytes but the last.
 */
enum { MORE = 0x80, STEP_BITS = 7, MAX_STEP_BYTES = 5 };

static uint8_t *put_step(uint8_t *at, unsigned from, unsigned to)
{
    unsigned code = to >= from ? (to - from) << 1 : (from - to) << 1 | 1;
    for (; code >= MORE; code >>= STEP_BITS)
        *at++ = (uint8_t)(code | MORE);
    *at = (uint8_t)code;
    return at + 1;
}

bool path_next(Path *path)
{
    if (path->at == path->end)
        return false;
    unsigned code = 0, shift = 0;
    do {
        code |= (*path->at & (MORE - 1U)) << shift;
        shift += STEP_BITS;
    } while (*path->at++ & MORE);
    path->number = code & 1 ? path->number - (code >> 1) : path->number + (code >> 1);
    return true;
}

void trail_keep(Trail *trail, Path *path, unsigned units)
{
    g_byte_array_set_size(trail->scratch, trail->visit_count * MAX_STEP_BYTES + 1);
    uint8_t *steps = trail->scratch->data, *end = steps;
    unsigned number = 0;
    for (Visit *visit = trail->latest; visit; visit = visit->earlier) {
        if (visit->met & ~visit->published) {
            visit->source->met |= visit->met;
            visit->published |= visit->met;
        }
        Variant *variant = variant_of(trail, visit);
        variant->units += units;
        if (path) {
            end = put_step(end, number, variant->number);
            number = variant->number;
        }
    }
    if (!path)
        return;
    size_t size = (size_t)(end - steps);
    const uint8_t *copy = memcpy(arena_alloc(&trail->arena, size), steps, size);
    *path = (Path){trail, copy, copy + size, 0};
}
