/* Every question against brute force, on small random projects whose units disagree. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "query/followed.h"
#include "questions-model.h"

enum { SEEDS = 3000 };

static unsigned number_of(const char *path)
{
    unsigned file = 0;
    while (!g_str_equal(paths[file], path))
        file++;
    return file;
}

static unsigned line_of(const inclmap_include *include)
{
    return inclmap_include_line(include) - 1;
}

static inclmap_selection *selection_of(const Model *model, Set files)
{
    inclmap_selection *selection = inclmap_selection_new(model->index);
    foreach (file, files)
        assert_true(inclmap_selection_add(selection, paths[file], NULL));
    return selection;
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(inclmap_selection, inclmap_selection_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(inclmap_chains, inclmap_chains_free)

/* Whether one unit reads @start and takes all of @lines. */
static bool is_followed(const Model *model, unsigned start, Set lines)
{
    for (unsigned unit = 0; unit < model->units; unit++)
        if (reads(model, unit, 0) & ONE(start) && !(lines & ~model->taken[unit]))
            return true;
    return false;
}

/* The lines of a chain, which must be joined up and followed by a unit. */
static Set checked_chain(const Model *model, const inclmap_chains *chains, size_t position)
{
    const char *const *names = inclmap_chains_get(chains, position);
    Set lines = 0;
    for (size_t i = 0; names[i + 1]; i++) {
        unsigned line = line_of(inclmap_chains_include(chains, position, i));
        assert_string_equal(paths[model->from[line]], names[i]);
        assert_string_equal(paths[model->to[line]], names[i + 1]);
        lines |= ONE(line);
    }
    assert_true(is_followed(model, number_of(names[0]), lines));
    return lines;
}

static void check_cost(const Model *model, G_GNUC_UNUSED unsigned seed)
{
    inclmap_cost *cost = inclmap_cost_new(model->index);
    long long all = total(model, 0), last = all;
    assert_int_equal(inclmap_cost_total(cost), all);
    Set ranked = 0;
    const inclmap_include *include;
    for (size_t i = 0; (include = inclmap_cost_include(cost, i)); i++) {
        long long saves = inclmap_cost_include_saves(cost, include);
        assert_int_equal(saves, all - total(model, ONE(line_of(include))));
        assert_in_range(saves, 1, last);
        last = saves;
        ranked |= ONE(line_of(include));
    }
    foreach (line, model->lines)
        assert_int_equal(!!(ranked & ONE(line)),
                         model->editable & ONE(line) && total(model, ONE(line)) < all);
    for (unsigned file = 0; file < FILES; file++) {
        Set into = 0;
        unsigned readers = 0;
        foreach (line, model->lines)
            into |= model->to[line] == file ? ONE(line) : 0;
        for (unsigned unit = 0; unit < model->built; unit++)
            readers += !!(reads(model, unit, 0) & ONE(file));
        assert_int_equal(inclmap_cost_file_saves(cost, paths[file]), all - total(model, into));
        assert_int_equal(inclmap_cost_file_units(cost, paths[file]), readers);
    }
    inclmap_cost_free(cost);
}

/* Each way down the tree must be one unit's. */
static Set checked_deps(const Model *model, Set roots, inclmap_direction direction,
                        inclmap_deps_filter filter)
{
    g_autoptr(inclmap_selection) selection = selection_of(model, roots);
    inclmap_deps *deps = inclmap_deps_new(selection, direction, filter);
    Set files = 0, shown = 0, way[FILES + 1] = {0};
    const char *path;
    for (size_t i = 0; (path = inclmap_deps_file(deps, i)); i++) {
        assert_true(!i || strcmp(inclmap_deps_file(deps, i - 1), path) < 0);
        files |= ONE(number_of(path));
    }
    const inclmap_include *include;
    unsigned root = 0;
    for (size_t i = 0, depth; (path = inclmap_deps_row(deps, i, &depth, &include)); i++) {
        root = depth ? root : number_of(path);
        way[depth] = depth ? way[depth - 1] | ONE(line_of(include)) : 0;
        assert_true(
            is_followed(model, direction == INCLMAP_INCLUDES ? root : number_of(path), way[depth]));
        shown |= ONE(number_of(path));
    }
    assert_int_equal(files & ~shown, 0);
    inclmap_deps_free(deps);
    return files;
}

static void check_deps(const Model *model, unsigned seed)
{
    Set roots = ONE(seed % FILES) | ONE(seed / FILES % FILES), own = ONE(OWN) - 1;
    Set after = reach_in_any(model, roots, 0) & ~roots, before = 0, rebuilt = 0;
    for (unsigned file = 0; file < FILES; file++)
        before |= reach_in_any(model, ONE(file), 0) & roots ? ONE(file) & ~roots : 0;
    for (unsigned unit = 0; unit < model->built; unit++)
        rebuilt |= reads(model, unit, 0) & roots ? ONE(model->roots[unit]) : 0;
    assert_int_equal(checked_deps(model, roots, INCLMAP_INCLUDES, INCLMAP_DEPS_SYSTEM), after);
    assert_int_equal(checked_deps(model, roots, INCLMAP_INCLUDES, INCLMAP_DEPS_PROJECT),
                     after & own);
    assert_int_equal(checked_deps(model, roots, INCLMAP_INCLUDED_BY, INCLMAP_DEPS_SYSTEM), before);
    assert_int_equal(checked_deps(model, roots, INCLMAP_INCLUDED_BY, INCLMAP_DEPS_UNITS), rebuilt);
}

static void check_counts(const Model *model, G_GNUC_UNUSED unsigned seed)
{
    size_t includes[OWN], included_by[OWN], expected[2][OWN] = {0};
    inclmap_index_count_deps(model->index, includes, included_by);
    for (unsigned file = 0; file < OWN; file++)
        foreach (other, reach_in_any(model, ONE(file), 0) & (ONE(OWN) - 1) & ~ONE(file)) {
            expected[0][file]++;
            expected[1][other]++;
        }
    for (size_t i = 0; i < OWN; i++) {
        unsigned file = number_of(inclmap_index_file(model->index, i));
        assert_int_equal(includes[i], expected[0][file]);
        assert_int_equal(included_by[i], expected[1][file]);
    }
}

static void check_followed(const Model *model, unsigned seed)
{
    unsigned root = seed % OWN;
    for (inclmap_direction way = INCLMAP_INCLUDES; way <= INCLMAP_INCLUDED_BY; way++) {
        Set expected = ONE(root) | checked_deps(model, ONE(root), way, INCLMAP_DEPS_PROJECT);
        const Followed *followed = followed_from(index_lookup(model->index, paths[root]), way);
        for (unsigned file = 0; followed && file < OWN; file++)
            assert_int_equal(followed_has(followed, index_lookup(model->index, paths[file])),
                             !!(expected & ONE(file)));
    }
}

/* Whether deleting @more lines besides @removed, from among @choices, can end the dependency. */
static bool can_cut(const Model *model, Set from, Set to, Set removed, Set choices, int more)
{
    if (!(reach_in_any(model, from, removed) & to))
        return true;
    foreach (line, more ? choices : 0)
        if (can_cut(model, from, to, removed | ONE(line), choices & (ONE(line) - 1), more - 1))
            return true;
    return false;
}

static void check_between(const Model *model, Set from, Set to)
{
    int least = FAR;
    for (unsigned unit = 0; unit < model->units; unit++) {
        Set files = from & reads(model, unit, 0);
        for (int length = 1; length <= FILES; length++)
            if ((files = step(model, files, model->taken[unit])) & to)
                least = MIN(least, length);
    }
    g_autoptr(inclmap_selection) starts = selection_of(model, from);
    g_autoptr(inclmap_selection) goals = selection_of(model, to);
    g_autoptr(inclmap_chains) chain = inclmap_chain_between(starts, goals);
    assert_int_equal(
        inclmap_chains_get(chain, 0) ? __builtin_popcount(checked_chain(model, chain, 0)) : FAR,
        least);

    g_autoptr(inclmap_chains) cut = inclmap_cut_between(starts, goals, NULL);
    assert_int_equal(!cut, !!(reach_in_any(model, from, model->editable) & to));
    Set removed = 0;
    for (size_t i = 0; cut && inclmap_chains_get(cut, i); i++)
        removed |= ONE(line_of(inclmap_chains_include(cut, i, 0)));
    assert_int_equal(removed & ~model->editable, 0);
    assert_false(cut && reach_in_any(model, from, removed) & to);
    assert_false(removed && can_cut(model, from, to, 0, model->editable & model->lines,
                                    __builtin_popcount(removed) - 1));
}

static void check_why(const Model *model, unsigned seed)
{
    Set to = ONE(SOURCES + seed % (FILES - SOURCES));
    Set from = (ONE(seed / 9 % OWN) | (seed % 2 ? ONE(seed / 90 % OWN) : 0)) & ~to;
    check_between(model, from, to);
    g_auto(Model) crossing = crossing_model_new(seed);
    check_between(&crossing, ONE(0), ONE(OWN - 1));
}

/* By file, the ends of its lines among @lines. */
typedef struct {
    Set to[FILES];
} Pairs;

static Pairs pairs_of(const Model *model, Set lines)
{
    Pairs pairs = {0};
    foreach (line, lines)
        pairs.to[model->from[line]] |= model->from[line] < OWN ? ONE(model->to[line]) : 0;
    return pairs;
}

static Pairs pairs_on_cycles(const Model *model)
{
    Set own = 0, cyclic = 0;
    foreach (line, model->lines)
        if (model->from[line] < OWN && model->to[line] < OWN &&
            model->from[line] != model->to[line])
            own |= ONE(line);
    for (unsigned unit = 0; unit < model->units; unit++)
        foreach (line, own & model->taken[unit])
            if (reads(model, unit, 0) &
                reach(model, ONE(model->to[line]), own & model->taken[unit]) &
                ONE(model->from[line]))
                cyclic |= ONE(line);
    return pairs_of(model, cyclic);
}

static Pairs pairs_in_cycles(const Model *model, const inclmap_chains *cycles)
{
    Set lines = 0;
    for (size_t i = 0; inclmap_chains_get(cycles, i); i++)
        lines |= checked_chain(model, cycles, i);
    return pairs_of(model, lines);
}

static void check_cycles(const Model *model, G_GNUC_UNUSED unsigned seed)
{
    g_autoptr(inclmap_chains) cycles = inclmap_index_cycles(model->index);
    Pairs found = pairs_in_cycles(model, cycles), expected = pairs_on_cycles(model);
    assert_memory_equal(&found, &expected, sizeof found);
}

/* Whether any cycle is left among the folders a, b and c. */
static bool folders_form_cycle(const Model *model, Set lines)
{
    bool needs[3][3] = {0};
    foreach (line, lines)
        if (model->from[line] < OWN && model->to[line] < OWN)
            needs[*paths[model->from[line]] - 'a'][*paths[model->to[line]] - 'a'] = true;
    for (int x = 0; x < 3; x++)
        for (int turn = 1; turn < 3; turn++) {
            int y = (x + turn) % 3, z = 3 - x - y;
            if (needs[x][y] && (needs[y][x] || (needs[y][z] && needs[z][x])))
                return true;
        }
    return false;
}

static void check_folder_cycles(const Model *model, G_GNUC_UNUSED unsigned seed)
{
    g_autoptr(inclmap_chains) cycles = inclmap_index_folder_cycles(model->index);
    Set breaking = 0;
    const inclmap_include *include;
    for (size_t i = 0; inclmap_chains_get(cycles, i); i++)
        for (size_t j = 0; (include = inclmap_chains_include(cycles, i, j)); j++) {
            assert_true(
                g_str_has_prefix(inclmap_include_file(include), inclmap_chains_get(cycles, i)[0]));
            assert_true(g_str_has_prefix(inclmap_include_target(include),
                                         inclmap_chains_get(cycles, i)[1]));
            breaking |= ONE(line_of(include));
        }
    assert_int_equal(folders_form_cycle(model, model->lines), breaking != 0);
    assert_false(folders_form_cycle(model, model->lines & ~breaking));
}

static void check_diff(const Model *before, unsigned seed)
{
    g_auto(Model) after = model_new(seed, seed % LINES);
    inclmap_diff *diff = inclmap_diff_new(before->index, after.index);
    Set added = 0, removed = 0;
    const inclmap_include *include;
    for (size_t i = 0; (include = inclmap_diff_added(diff, i)); i++)
        added |= ONE(line_of(include));
    for (size_t i = 0; (include = inclmap_diff_removed(diff, i)); i++)
        removed |= ONE(line_of(include));
    Pairs had = pairs_of(before, before->lines), has = pairs_of(&after, after.lines);
    Pairs was_cyclic = pairs_on_cycles(before), is_cyclic = pairs_on_cycles(&after);
    Pairs shown = pairs_in_cycles(&after, inclmap_diff_cycles(diff));
    Set newly_cyclic = 0;
    for (unsigned file = 0; file < OWN; file++) {
        assert_int_equal(pairs_of(&after, added).to[file], has.to[file] & ~had.to[file]);
        assert_int_equal(pairs_of(before, removed).to[file], had.to[file] & ~has.to[file]);
        assert_int_equal(shown.to[file] & ~was_cyclic.to[file],
                         is_cyclic.to[file] & ~was_cyclic.to[file]);
        newly_cyclic |= is_cyclic.to[file] & ~was_cyclic.to[file];
    }
    assert_int_equal(!newly_cyclic, !inclmap_chains_get(inclmap_diff_cycles(diff), 0));

    long long old_total, new_total, amount, sum = 0;
    assert_true(inclmap_diff_totals(diff, &old_total, &new_total));
    assert_int_equal(old_total, total(before, 0));
    assert_int_equal(new_total, total(&after, 0));
    const char *path;
    for (size_t i = 0; inclmap_diff_cause(diff, i, &amount, &path, &include); i++) {
        assert_true(include ? line_of(include) - seed % LINES < 2
                            : number_of(path) == seed % LINES);
        sum += amount;
    }
    assert_int_equal(sum, new_total - old_total);
    inclmap_diff_free(diff);
}

typedef struct {
    void (*check)(const Model *model, unsigned seed);
} Property;

static void for_each_seed(void **state)
{
    for (unsigned seed = 0; seed < SEEDS; seed++) {
        g_auto(Model) model = model_new(seed, FAR);
        ((const Property *)*state)->check(&model, seed);
    }
}

#define PROPERTY(check)                                                                            \
    {                                                                                              \
#check, for_each_seed, NULL, NULL, &(Property)                                             \
        {                                                                                          \
            check                                                                                  \
        }                                                                                          \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {PROPERTY(check_cost),          PROPERTY(check_deps),
                                       PROPERTY(check_counts),        PROPERTY(check_followed),
                                       PROPERTY(check_why),           PROPERTY(check_cycles),
                                       PROPERTY(check_folder_cycles), PROPERTY(check_diff)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
