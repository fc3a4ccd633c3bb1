/* The includes, cycles and dependencies between folders that a change made or ended. */
#include "diff.h"

#include <string.h>

#include "cycles.h"
#include "folders/tree.h"

/* A system header goes by its spelling, which is all that some inputs have of it. */
static const char *target_name(const IncludeLine *line)
{
    return line->to->system ? line->spelling : line->to->path;
}

static bool leaves_project(const IncludeLine *line)
{
    return line->to->system || line->to->unresolved;
}

static unsigned hash_include(const void *key)
{
    const IncludeLine *line = key;
    return g_str_hash(line->from->path) * 40503U + g_str_hash(target_name(line));
}

static gboolean same_include(const void *left, const void *right)
{
    const IncludeLine *a = left, *b = right;
    return g_str_equal(a->from->path, b->from->path) &&
           g_str_equal(target_name(a), target_name(b)) && leaves_project(a) == leaves_project(b);
}

/* The project's includes as a set, in which lines of any index can be looked up. */
static GHashTable *include_set(const inclmap_index *index, const bool *only)
{
    GHashTable *set = g_hash_table_new(hash_include, same_include);
    for (unsigned id = index->lines->len; id-- > 0;) { /* of repeats, the first stays */
        IncludeLine *line = index->lines->pdata[id];
        if (!(line->flags & INCLUDE_UNDRAWN) && (!only || only[id]))
            g_hash_table_add(set, line);
    }
    return set;
}

static unsigned hash_wording(const void *key)
{
    const IncludeLine *line = key;
    return g_str_hash(line->from->path) * 40503U + g_str_hash(line->spelling);
}

static gboolean same_wording(const void *left, const void *right)
{
    const IncludeLine *a = left, *b = right;
    return g_str_equal(a->from->path, b->from->path) && g_str_equal(a->spelling, b->spelling);
}

/*
 * A fresh checkout lacks the generated headers of one that is built. So a line whose file only
 * @after finds was there before: put each such line in the other side's set.
 */
static void match_not_found(const inclmap_index *before, const inclmap_index *after,
                            GHashTable *had, GHashTable *has)
{
    g_autoptr(GHashTable) not_found = g_hash_table_new(hash_wording, same_wording);
    for (unsigned id = 0; id < before->lines->len; id++) {
        IncludeLine *line = before->lines->pdata[id];
        /* Only an index with units tells an <x.h> that is missing from a system header. */
        bool missing =
            line->flags & INCLUDE_NOT_FOUND || (line->to->unresolved && before->units->len);
        if (missing && !(line->flags & INCLUDE_UNDRAWN))
            g_hash_table_add(not_found, line);
    }
    for (unsigned id = 0; g_hash_table_size(not_found) && id < after->lines->len; id++) {
        IncludeLine *line = after->lines->pdata[id];
        IncludeLine *earlier = g_hash_table_lookup(not_found, line);
        if (earlier && !(line->flags & INCLUDE_UNDRAWN)) {
            g_hash_table_add(had, line);
            g_hash_table_add(has, earlier);
        }
    }
}

static GPtrArray *includes_only_in(const inclmap_index *index, GHashTable *own, GHashTable *other)
{
    GPtrArray *lines = g_ptr_array_new();
    for (unsigned id = 0; id < index->lines->len; id++) {
        IncludeLine *line = index->lines->pdata[id];
        if (g_hash_table_lookup(own, line) == line && !g_hash_table_contains(other, line))
            g_ptr_array_add(lines, line);
    }
    g_ptr_array_sort(lines, compare_includes);
    return lines;
}

static inclmap_chains *new_cycles(inclmap_index *before, inclmap_index *after)
{
    g_autofree bool *was_on_cycle = g_new0(bool, before->lines->len);
    inclmap_chains_free(find_cycles(before, was_on_cycle, 0));
    g_autoptr(GHashTable) known = include_set(before, was_on_cycle);
    g_autofree bool *settled = g_new0(bool, after->lines->len);
    for (unsigned id = 0; id < after->lines->len; id++)
        settled[id] = g_hash_table_contains(known, after->lines->pdata[id]);
    return find_cycles(after, settled, CYCLES_PER_TANGLE);
}

/* The two folders that @line joins, as a key that sorts by them; NULL if it joins none. */
static char *folder_pair(const FolderTree *tree, const IncludeLine *line)
{
    if (!counts_between_folders(tree, line))
        return NULL;
    const TreeFolder *from = folder_of(tree, line->from), *to = folder_of(tree, line->to);
    return from == to ? NULL : g_strconcat(folder_name(from), "\n", folder_name(to), NULL);
}

static int compare_texts(const void *a, const void *b, G_GNUC_UNUSED void *data)
{
    return strcmp(a, b);
}

/* Only an added include can make one. A folder_pair() to its lines. */
static GTree *new_folder_pairs(const inclmap_diff *diff, GHashTable *had)
{
    GTree *pairs = g_tree_new_full(compare_texts, NULL, g_free, (GDestroyNotify)g_ptr_array_unref);
    const FolderTree *tree = folder_tree(diff->after);
    for (unsigned i = 0; i < diff->added->len; i++) {
        g_autofree char *pair = folder_pair(tree, diff->added->pdata[i]);
        if (!pair)
            continue;
        GPtrArray *lines = g_tree_lookup(pairs, pair);
        if (!lines)
            g_tree_insert(pairs, g_steal_pointer(&pair), lines = g_ptr_array_new());
        g_ptr_array_add(lines, diff->added->pdata[i]);
    }
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, had);
    for (void *key; g_tree_nnodes(pairs) && g_hash_table_iter_next(&iterator, &key, NULL);) {
        const IncludeLine *line = key; /* of either side */
        g_autofree char *pair = folder_pair(folder_tree(line->from->index), line);
        if (pair)
            g_tree_remove(pairs, pair);
    }
    return pairs;
}

static inclmap_chains *new_folder_edges(const inclmap_diff *diff, GHashTable *had)
{
    inclmap_chains *edges = chains_new();
    const FolderTree *tree = folder_tree(diff->after);
    g_autoptr(GTree) pairs = new_folder_pairs(diff, had);
    for (GTreeNode *node = g_tree_node_first(pairs); node; node = g_tree_node_next(node)) {
        const GPtrArray *lines = g_tree_node_value(node);
        const IncludeLine *line = lines->pdata[0];
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        g_ptr_array_add(names, (char *)folder_name(folder_of(tree, line->from)));
        g_ptr_array_add(names, (char *)folder_name(folder_of(tree, line->to)));
        chains_add_folders(edges, names, lines);
    }
    return edges;
}

inclmap_diff *inclmap_diff_new(inclmap_index *before, inclmap_index *after)
{
    index_seal(before);
    index_seal(after);
    g_autoptr(GHashTable) had = include_set(before, NULL);
    g_autoptr(GHashTable) has = include_set(after, NULL);
    match_not_found(before, after, had, has);
    inclmap_diff *diff = g_new(inclmap_diff, 1);
    *diff = (inclmap_diff){.before = before,
                           .after = after,
                           .added = includes_only_in(after, has, had),
                           .removed = includes_only_in(before, had, has),
                           .cycles = new_cycles(before, after)};
    diff->folder_edges = new_folder_edges(diff, had);
    diff_totals(diff);
    return diff;
}

void inclmap_diff_free(inclmap_diff *diff)
{
    if (!diff)
        return;
    g_ptr_array_unref(diff->added);
    g_ptr_array_unref(diff->removed);
    inclmap_chains_free(diff->cycles);
    inclmap_chains_free(diff->folder_edges);
    g_array_unref(diff->causes);
    g_free(diff);
}

const inclmap_include *inclmap_diff_added(const inclmap_diff *diff, size_t position)
{
    return position < diff->added->len ? diff->added->pdata[position] : NULL;
}

const inclmap_include *inclmap_diff_removed(const inclmap_diff *diff, size_t position)
{
    return position < diff->removed->len ? diff->removed->pdata[position] : NULL;
}

const inclmap_chains *inclmap_diff_cycles(const inclmap_diff *diff)
{
    return diff->cycles;
}

const inclmap_chains *inclmap_diff_folder_edges(const inclmap_diff *diff)
{
    return diff->folder_edges;
}
