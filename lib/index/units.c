/* The index's units, and which includes each takes. */
#include <stdlib.h>

#include "parts.h"

GHashTable *exception_sets_new(void)
{
    return g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
}

/* A copy of @ids, ascending and without repeats. */
static GBytes *as_set(const unsigned *ids, unsigned count)
{
    unsigned *set = g_memdup2(ids, count * sizeof *ids), kept = 0;
    if (count)
        qsort(set, count, sizeof *set, compare_unsigned);
    for (unsigned i = 0; i < count; i++)
        if (!kept || set[kept - 1] != set[i])
            set[kept++] = set[i];
    return g_bytes_new_take(set, kept * sizeof *set);
}

void index_add_unit(inclmap_index *index, IndexUnit unit)
{
    g_autoptr(GBytes) set = as_set(unit.exceptions, unit.exception_count);
    GBytes *shared = g_hash_table_lookup(index->exception_sets, set);
    if (!shared)
        g_hash_table_add(index->exception_sets, shared = g_bytes_ref(set));
    unit.exceptions = g_bytes_get_data(shared, NULL);
    unit.exception_count = (unsigned)(g_bytes_get_size(shared) / sizeof(unsigned));
    g_array_append_val(index->units, unit);
    index->built_units += !unit.alone;
    index->sealed = false;
}

static int compare_units(const void *left, const void *right)
{
    const IndexUnit *a = left, *b = right;
    return a->alone != b->alone ? a->alone - b->alone : strcmp(a->root->path, b->root->path);
}

/* The sort is stable, so the units of one file stay in the order in which they were added. */
void sort_units(inclmap_index *index)
{
    g_array_sort(index->units, compare_units);
}

bool unit_takes(const IndexUnit *unit, const IncludeLine *line)
{
    bool exception =
        unit->exception_count && bsearch(&line->id, unit->exceptions, unit->exception_count,
                                         sizeof line->id, compare_unsigned);
    return exception == (bool)(line->flags & INCLUDE_RARE);
}

static const IndexUnit *unit_at(inclmap_index *index, size_t position)
{
    index_seal(index);
    return position < index->units->len ? &g_array_index(index->units, IndexUnit, position) : NULL;
}

size_t inclmap_index_unit_count(inclmap_index *index)
{
    return index->built_units;
}

const char *inclmap_index_unit(inclmap_index *index, size_t unit)
{
    const IndexUnit *found = unit_at(index, unit);
    return found ? found->root->path : NULL;
}

bool inclmap_unit_takes(inclmap_index *index, size_t unit, const inclmap_include *include)
{
    const IndexUnit *found = unit_at(index, unit);
    return found && unit_takes(found, include);
}

const inclmap_include *inclmap_unit_exception(inclmap_index *index, size_t unit, size_t position)
{
    const IndexUnit *found = unit_at(index, unit);
    return found && position < found->exception_count
               ? index->lines->pdata[found->exceptions[position]]
               : NULL;
}
