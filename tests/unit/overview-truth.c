/* Overviews of random projects, against distances from Floyd and Warshall. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "view/overview/overview.h"

enum { MOST = 110, FAR = 1000, ROUNDS = 400 };

typedef struct {
    inclmap_index *index;
    unsigned count; /* by File.id, like the tables */
    bool includes[MOST][MOST];
    int distance[MOST][MOST]; /* of one step or more */
} Sample;

static unsigned pick(GRand *random, unsigned count)
{
    return (unsigned)g_rand_int_range(random, 0, (gint32)count);
}

static const char *pick_word(GRand *random, const char *const *words)
{
    return words[pick(random, g_strv_length((char **)words))];
}
#define PICK(random, ...) pick_word(random, (const char *const[]){__VA_ARGS__, NULL})

static void fill_index(inclmap_index *index, GRand *random, bool plain)
{
    unsigned files = 1 + pick(random, MOST - 12), backwards = pick(random, 3);
    for (unsigned i = 0; i < files; i++) {
        g_autofree char *path =
            g_strdup_printf("%sf%u.h", PICK(random, "", "a/", "a/b/", "a/c/", "d/", "d/e/f/"), i);
        index_file(index, path, NULL);
    }
    for (unsigned left = files * (1 + pick(random, 5)); left; left--) {
        unsigned one = pick(random, files), other = pick(random, files);
        bool back = pick(random, 40) < backwards;
        File *from = index->nodes->pdata[back ? MAX(one, other) : MIN(one, other)];
        File *to = index->nodes->pdata[back ? MIN(one, other) : MAX(one, other)];
        Include include = {to, to->path, .flags = INCLUDE_QUOTED};
        if (pick(random, 8) == 0)
            include = (Include){NULL, PICK(random, "s0", "s1", "s2", "s3"), .flags = INCLUDE_ANGLE};
        else if (pick(random, 30) == 0)
            include = (Include){NULL, PICK(random, "m0", "m1"), .flags = INCLUDE_MISSING};
        else if (from == to && !back)
            continue;
        if (!plain && pick(random, 6) == 0)
            include.condition = "X";
        assert_true(index_include(index, from, include, NULL));
    }
    index_seal(index);
}

static Sample *sample_new(GRand *random, inclmap_direction direction, bool plain)
{
    Sample *sample = g_new0(Sample, 1);
    fill_index(sample->index = inclmap_index_new(), random, plain);
    unsigned count = sample->count = sample->index->nodes->len;
    for (unsigned i = 0, length; i < count; i++) {
        const Include *next = file_neighbours(sample->index->nodes->pdata[i], direction, &length);
        for (unsigned j = 0; j < length; j++)
            sample->includes[i][next[j].file->id] = true;
        for (unsigned j = 0; j < count; j++)
            sample->distance[i][j] = sample->includes[i][j] ? 1 : FAR;
    }
    for (unsigned k = 0; k < count; k++)
        for (unsigned i = 0; i < count; i++)
            for (unsigned j = 0; j < count; j++)
                sample->distance[i][j] =
                    MIN(sample->distance[i][j], sample->distance[i][k] + sample->distance[k][j]);
    return sample;
}

static void sample_free(Sample *sample)
{
    inclmap_index_free(sample->index);
    g_free(sample);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sample, sample_free)

static unsigned size_of(const ViewNode *node)
{
    return node->file ? 1 : node->members->len;
}

static unsigned member(const ViewNode *node, unsigned i)
{
    return (node->file ? node->file : (const File *)node->members->pdata[i])->id;
}

/* Mark the nodes that a path from @start leads to, without the edge @avoid. */
static void walk(const View *view, unsigned start, const ViewEdge *avoid, bool reached[MOST])
{
    memset(reached, 0, MOST * sizeof *reached);
    unsigned queue[MOST + 1] = {start};
    for (unsigned i = 0, length = 1; i < length; i++)
        for (unsigned j = 0; j < view_node(view, queue[i])->edge_count; j++) {
            const ViewEdge *edge = view_edge(view, view_node(view, queue[i]), j);
            if (edge != avoid && !reached[edge->to]) {
                reached[edge->to] = true;
                queue[length++] = edge->to;
            }
        }
}

static void check_shown_or_counted(const Sample *sample, const View *view)
{
    unsigned root = view_node(view, 0)->file->id, times[MOST] = {0};
    bool drawn[MOST];
    walk(view, 0, NULL, drawn);
    for (unsigned i = 0; i < view->nodes->len; i++) {
        const ViewNode *node = view_node(view, i);
        assert_true(!i || drawn[i]);
        for (unsigned j = 0; j < size_of(node); j++) {
            const File *file = sample->index->nodes->pdata[member(node, j)];
            times[file->id]++;
            assert_true(!node->folder || g_str_has_prefix(file->path, node->folder));
            assert_true(node->role != NODE_SYSTEM || file->path[0] == 's');
        }
        if (node->members)
            assert_int_equal(strtoul(strpbrk(node->label, "123456789"), NULL, 10), size_of(node));
        else if (view->steps.mark_cycles)
            assert_int_equal(node->in_cycle,
                             sample->distance[member(node, 0)][member(node, 0)] < FAR);
    }
    for (unsigned id = 0; id < sample->count; id++)
        assert_int_equal(times[id], id == root || sample->distance[root][id] < FAR);
}

static void check_edge_is_real(const Sample *sample, const View *view, const ViewNode *from,
                               const ViewEdge *edge)
{
    const ViewNode *to = view_node(view, edge->to);
    bool real = false, in_cycle = false;
    for (unsigned i = 0; i < size_of(from); i++)
        for (unsigned j = 0; j < size_of(to); j++) {
            unsigned source = member(from, i), target = member(to, j);
            real |= sample->includes[source][target];
            in_cycle |= sample->includes[source][target] && sample->distance[target][source] < FAR;
        }
    /* The dotted edge claims no more than that the root reaches them. */
    assert_true(edge->include ? real : from->role == NODE_ROOT && to->role == NODE_SYSTEM);
    assert_true(from->file && to->file ? edge->in_cycle == in_cycle : in_cycle || !edge->in_cycle);
}

/* No file is shown while one of the root's own neighbours is folded away for lack of room. */
static void check_direct_first(const View *view)
{
    unsigned folded_direct = 0, shown_indirect = 0, single = 0;
    for (unsigned i = 1; i < view->nodes->len; i++) {
        const ViewNode *node = view_node(view, i);
        folded_direct += node->members && node->role != NODE_SYSTEM ? node->direct : 0;
        shown_indirect += node->file && node->depth > 1;
        single += node->file && node->depth > 1 && node->file->unresolved;
    }
    /* A lone system header and a lone file that is left over are named, not counted. */
    assert_true(!folded_direct || shown_indirect <= 1 + MIN(single, 1));
}

/* By File.id, whether a chain without conditions leads there from the root. */
static void find_certain(const View *view, bool certain[MOST])
{
    const File *queue[MOST] = {view_node(view, 0)->file};
    certain[queue[0]->id] = true;
    for (unsigned i = 0, length = 1, count; i < length; i++) {
        const Include *next = file_neighbours(queue[i], view->direction, &count);
        for (unsigned j = 0; j < count; j++)
            if (!next[j].condition && !certain[next[j].file->id])
                certain[(queue[length++] = next[j].file)->id] = true;
    }
}

/* A box with a file that is always included has a solid arrow, and names no condition. */
static void check_conditions(const View *view)
{
    bool certain[MOST] = {false}, solid[MOST] = {true};
    find_certain(view, certain);
    for (unsigned i = 0; i < view->edges->len; i++) {
        const ViewEdge *edge = &g_array_index(view->edges, ViewEdge, i);
        solid[edge->to] |= !is_conditional(edge->include);
    }
    for (unsigned i = 0; i < view->nodes->len; i++) {
        const ViewNode *node = view_node(view, i);
        for (unsigned j = 0; j < size_of(node); j++)
            assert_true(solid[i] || !certain[member(node, j)]);
        assert_true(!node->file || node->conditional == !certain[node->file->id]);
        assert_int_equal(strstr(node->label, "\nif X") != NULL, node->file && !solid[i]);
    }
}

static void check_ranks(const View *view)
{
    for (unsigned i = 0; view->column && i < view->nodes->len; i++) {
        const ViewNode *node = view_node(view, i);
        assert_int_equal(node->rank == 0, i == 0);
        for (unsigned j = 0; j < node->edge_count; j++) {
            const ViewEdge *edge = view_edge(view, node, j);
            unsigned rank = view_node(view, edge->to)->rank;
            assert_true(edge->to == i || (edge->upwards ? rank < node->rank : rank > node->rank));
        }
    }
}

static void set_option(inclmap_options *options, const char *name, const char *value)
{
    assert_true(inclmap_options_set(options, name, value, NULL));
}

static inclmap_options *random_options(GRand *random)
{
    inclmap_options *options = inclmap_options_new();
    set_option(options, "view", PICK(random, "overview", "overview", "full"));
    set_option(options, "implied-edges", PICK(random, "default", "keep", "drop"));
    set_option(options, "system-headers", PICK(random, "default", "show", "gather"));
    set_option(options, "fold", PICK(random, "default", "default", "0", "1", "5"));
    set_option(options, "fit", PICK(random, "default", "default", "0", "1", "3", "4", "12"));
    set_option(options, "max-nodes", PICK(random, "500", "500", "2", "5", "20"));
    set_option(options, "max-depth", PICK(random, "0", "0", "0", "1", "3"));
    if (pick(random, 2))
        set_option(options, "width", PICK(random, "200", "400", "750"));
    return options;
}

static void overview_invents_nothing_and_loses_nothing(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    unsigned roles[NODE_SYSTEM + 1] = {0};
    for (unsigned round = 0; round < ROUNDS; round++) {
        g_autoptr(Sample) sample = sample_new(random, round % 2, false);
        const GPtrArray *files = sample->index->files;
        for (unsigned turn = 0; turn < 20; turn++) {
            inclmap_options *options = random_options(random);
            View *view = overview_new(files->pdata[pick(random, files->len)], round % 2, options);
            assert_true(view->nodes->len <= options->max_nodes);
            assert_true(!view->steps.fit || view->nodes->len <= MAX(view->steps.fit, 2));
            check_shown_or_counted(sample, view);
            check_direct_first(view);
            check_conditions(view);
            check_ranks(view);
            for (unsigned i = 0; i < view->nodes->len; i++) {
                const ViewNode *node = view_node(view, i);
                roles[node->role]++;
                assert_true(!node->file || !options->max_depth ||
                            node->depth <= options->max_depth);
                for (unsigned j = 0; j < node->edge_count; j++)
                    check_edge_is_real(sample, view, node, view_edge(view, node, j));
            }
            view_free(view);
            inclmap_options_free(options);
        }
    }
    for (NodeRole role = NODE_ROOT; role <= NODE_SYSTEM; role++)
        assert_true(roles[role] > 100);
}

static void reduction_keeps_reachability_and_no_implied_edge(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    inclmap_options *options = inclmap_options_new();
    set_option(options, "implied-edges", "drop");
    for (unsigned round = 0; round < ROUNDS; round++) {
        g_autoptr(Sample) sample = sample_new(random, INCLMAP_INCLUDES, true);
        View *view = overview_new(sample->index->nodes->pdata[0], INCLMAP_INCLUDES, options);
        for (unsigned i = 0; i < view->nodes->len; i++) {
            const ViewNode *from = view_node(view, i);
            bool reached[MOST];
            walk(view, i, NULL, reached);
            for (unsigned j = 0; j < view->nodes->len; j++)
                assert_int_equal(reached[j],
                                 sample->distance[from->file->id][view_node(view, j)->file->id] <
                                     FAR);
            for (unsigned j = 0; j < from->edge_count; j++) {
                const ViewEdge *edge = view_edge(view, from, j);
                walk(view, i, edge, reached);
                assert_true(edge->in_cycle || !reached[edge->to]);
            }
        }
        view_free(view);
    }
    inclmap_options_free(options);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(overview_invents_nothing_and_loses_nothing),
        cmocka_unit_test(reduction_keeps_reachability_and_no_implied_edge)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
