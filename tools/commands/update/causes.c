#include "causes.h"

typedef struct {
    const Sources *sources;
    inclmap_index *index;
} Spreader;

static bool is_same_line(const Line *first, const Line *second)
{
    return second && first->target == second->target &&
           g_str_equal(first->spelling, second->spelling);
}

bool source_differs(const Source *source)
{
    bool same = source->shown->len == source->wanted->len;
    for (unsigned i = 0; same && i < source->shown->len; i++)
        same = is_same_line(line_at(source->shown, i), line_at(source->wanted, i));
    return !same;
}

/* Give @cause to @start, and to each source whose graph in @way reaches it, that has none yet. */
static void spread(const Spreader *spreader, GHashTable *causes, inclmap_direction way,
                   const Source *start, const char *cause)
{
    g_autoptr(GPtrArray) queue = g_ptr_array_new();
    g_ptr_array_add(queue, (Source *)start);
    while (queue->len) {
        Source *source = g_ptr_array_steal_index(queue, queue->len - 1);
        if (!source || g_hash_table_contains(causes, source))
            continue;
        g_hash_table_insert(causes, source, (char *)cause);
        const inclmap_include *include;
        for (size_t i = 0; (include = inclmap_index_include(spreader->index, source->key, !way, i));
             i++) {
            const char *key = way == INCLMAP_INCLUDES ? inclmap_include_file(include)
                                                      : inclmap_include_target(include);
            g_ptr_array_add(queue,
                            key ? g_hash_table_lookup(spreader->sources->by_key, key) : NULL);
        }
    }
}

static char *describe(const Source *source, const Line *line, const Line *other, bool added)
{
    if (source->presence == SOURCE_DELETED)
        return g_strdup_printf("%s is gone", source_name(source));
    if (other)
        return g_strdup_printf("%s in %s leads elsewhere now", line->spelling, source_name(source));
    return g_strdup_printf("%s %s %s", source_name(source),
                           added ? "now includes" : "no longer includes", line->spelling);
}

static void spread_lines(const Spreader *spreader, Causes *causes, const Source *source, bool added)
{
    const GArray *lines = added ? source->wanted : source->shown;
    g_autoptr(GHashTable) others = lines_by_spelling(added ? source->shown : source->wanted);
    for (unsigned i = 0; i < lines->len; i++) {
        const Line *line = line_at(lines, i), *other = g_hash_table_lookup(others, line->spelling);
        if (is_same_line(line, other))
            continue;
        g_autofree char *text = describe(source, line, other, added);
        const char *cause = sources_keep(spreader->sources, text);
        spread(spreader, causes->changes[INCLMAP_INCLUDES], INCLMAP_INCLUDES, source, cause);
        spread(spreader, causes->changes[INCLMAP_INCLUDED_BY], INCLMAP_INCLUDED_BY, line->target,
               cause);
    }
}

static void spread_change(const Spreader *spreader, Causes *causes, const Source *source)
{
    spread_lines(spreader, causes, source, true);
    spread_lines(spreader, causes, source, false);
    g_autofree char *text =
        g_strdup_printf("%s has its includes in another order", source_name(source));
    spread(spreader, causes->changes[INCLMAP_INCLUDES], INCLMAP_INCLUDES, source,
           sources_keep(spreader->sources, text));
}

static void spread_guess(const Spreader *spreader, Causes *causes, const Source *source)
{
    g_autofree char *text = g_strdup_printf("the includes of %s differ", source_name(source));
    const char *cause = sources_keep(spreader->sources, text);
    spread(spreader, causes->guesses[INCLMAP_INCLUDES], INCLMAP_INCLUDES, source, cause);
    for (unsigned i = 0; i < source->wanted->len; i++)
        spread(spreader, causes->guesses[INCLMAP_INCLUDED_BY], INCLMAP_INCLUDED_BY,
               line_at(source->wanted, i)->target, cause);
    if (spreader->sources->doxyfile || source->age == AGE_NEWER)
        causes->any_guess = "a file no longer includes it";
}

Causes causes_find(const Sources *sources, inclmap_index *wanted)
{
    Causes causes = {{g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL)},
                     {g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL)},
                     NULL};
    Spreader spreader = {sources, wanted};
    for (unsigned i = 0; i < sources->all->len; i++) {
        const Source *source = sources->all->pdata[i];
        if (source->hidden && !source->entry && (sources->doxyfile || !source->blind))
            continue;
        if (source_differs(source))
            spread_change(&spreader, &causes, source);
        if (source->blind)
            spread_guess(&spreader, &causes, source);
    }
    return causes;
}

void causes_clear(Causes *causes)
{
    for (inclmap_direction way = INCLMAP_INCLUDES; way <= INCLMAP_INCLUDED_BY; way++) {
        g_hash_table_unref(causes->changes[way]);
        g_hash_table_unref(causes->guesses[way]);
    }
}
