/* Folder graphs of random projects, against counts and orders worked out by brute force. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#include "query/folders/boxes.h"

enum { MAX_FOLDERS = 40 };

typedef struct {
    inclmap_index *index;
    unsigned count;
    unsigned weight[MAX_FOLDERS][MAX_FOLDERS];
} Sample;

static char *random_path(GRand *random, unsigned folder)
{
    static const char *const homes[] = {"src", "include/x"}, *const below[] = {"", "a/", "a/b/"};
    return g_strdup_printf("%s/m%02u/%sf%d.h", homes[g_rand_boolean(random)], folder,
                           below[g_rand_int_range(random, 0, 3)], g_rand_int_range(random, 0, 3));
}

static void fill_sample(Sample *sample, GRand *random, unsigned count)
{
    *sample = (Sample){inclmap_index_new(), .count = count};
    for (unsigned i = 0; i < count; i++) {
        g_autofree char *source = g_strdup_printf("src/m%02u/m.c", i);
        g_autofree char *header = g_strdup_printf("include/x/m%02u/m.h", i);
        assert_true(inclmap_index_add_include(sample->index, source, header, NULL, NULL));
    }
    for (unsigned line = (unsigned)g_rand_int_range(random, 1, 6 * (int)count); line; line--) {
        unsigned from = g_rand_int(random) % count, to = g_rand_int(random) % count;
        g_autofree char *file = random_path(random, from), *target = random_path(random, to);
        Include include = {index_file(sample->index, target, NULL), target, .line = line};
        assert_non_null(
            index_include(sample->index, index_file(sample->index, file, NULL), include, NULL));
        sample->weight[from][to] += from != to;
    }
    assert_true(inclmap_index_join(sample->index, "src", "include/x", NULL));
}

/* The least weight that runs backwards, over all orders of the folders in @left. */
static unsigned lightest(const Sample *sample, unsigned left) /* NOLINT(misc-no-recursion) */
{
    unsigned best = left ? G_MAXUINT : 0;
    for (unsigned first = 0; first < sample->count; first++) {
        if (!(left >> first & 1))
            continue;
        unsigned cost = lightest(sample, left & ~(1U << first));
        for (unsigned later = 0; later < sample->count; later++)
            cost += left >> later & 1 ? sample->weight[later][first] : 0;
        best = MIN(best, cost);
    }
    return best;
}

static void close_over_chains(bool reaches[MAX_FOLDERS][MAX_FOLDERS])
{
    for (unsigned via = 0; via < MAX_FOLDERS; via++)
        for (unsigned from = 0; from < MAX_FOLDERS; from++)
            for (unsigned to = 0; reaches[from][via] && to < MAX_FOLDERS; to++)
                reaches[from][to] |= reaches[via][to];
}

/* Returns the weight of the arrows that break the cycles. */
static unsigned check_arrows(Sample *sample)
{
    g_autoptr(FolderBoxes) boxes =
        folder_boxes_new(sample->index, folder_tree_find(sample->index, "include/x"));
    assert_int_equal(boxes->boxes->len, sample->count);
    bool all[MAX_FOLDERS][MAX_FOLDERS] = {0}, unbroken[MAX_FOLDERS][MAX_FOLDERS] = {0};
    unsigned pairs = 0, broken = 0;
    for (unsigned from = 0; from < sample->count; from++)
        for (unsigned to = 0; to < sample->count; to++)
            pairs += all[from][to] = sample->weight[from][to];
    close_over_chains(all);
    assert_int_equal(boxes->arrows->len, pairs);
    for (unsigned i = 0; i < pairs; i++) {
        const Arrow *arrow = arrow_at(boxes, i);
        assert_int_equal(arrow->lines->len, sample->weight[arrow->from][arrow->to]);
        assert_int_equal(arrow->in_cycle, all[arrow->to][arrow->from]);
        unbroken[arrow->from][arrow->to] = !arrow->breaks;
        broken += arrow->breaks ? arrow->lines->len : 0;
    }
    close_over_chains(unbroken);
    for (unsigned i = 0; i < sample->count; i++) {
        assert_int_equal(box_at(boxes, i)->in_cycle, all[i][i]);
        assert_false(unbroken[i][i]);
    }
    return broken;
}

static void the_lightest_arrows_break_the_cycles(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    unsigned tangled = 0;
    for (unsigned round = 0; round < 300; round++) {
        Sample sample;
        fill_sample(&sample, random, 2 + round % 6);
        unsigned broken = check_arrows(&sample);
        assert_int_equal(broken, lightest(&sample, (1U << sample.count) - 1));
        tangled += broken > 1;
        inclmap_index_free(sample.index);
    }
    assert_true(tangled > 50);
}

/* Too many for the exact search. A random order would break half the weight. */
static void large_tangles_are_broken_too(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (unsigned round = 0; round < 30; round++) {
        Sample sample;
        fill_sample(&sample, random, MAX_FOLDERS);
        assert_true(check_arrows(&sample) <= sample.index->lines->len / 4);
        inclmap_index_free(sample.index);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_lightest_arrows_break_the_cycles),
                                       cmocka_unit_test(large_tangles_are_broken_too)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
