/* A small random project, both as an index and as sets that are easy to search in full. */
#ifndef INCLMAP_QUESTIONS_MODEL_H
#define INCLMAP_QUESTIONS_MODEL_H

#include "index/index.h"

enum { SOURCES = 3, OWN = 10, FILES = 12, LINES = 22, UNITS = 5, FAR = 99 };

/* Of files or of lines, by their numbers. */
typedef guint32 Set;
#define ONE(number) ((Set)1 << (number))
#define foreach(number, set)                                                                       \
    for (unsigned rest = (set), number; rest && (number = (unsigned)__builtin_ctz(rest), true);    \
         rest &= rest - 1)

static const char *const paths[FILES] = {"a/s0.c", "a/s1.c", "b/s2.c",  "a/h3.h",
                                         "a/h4.h", "a/h5.h", "b/h6.h",  "b/h7.h",
                                         "c/h8.h", "c/h9.h", "/s/10.h", "/s/11.h"};

/* Files from OWN on are system headers. Line n is on line n + 1 of its file. */
typedef struct {
    unsigned from[LINES], to[LINES], size[FILES];
    Set lines, editable;
    unsigned roots[UNITS + OWN], built, units; /* those after the built ones are alone */
    Set taken[UNITS + OWN];
    inclmap_index *index;
} Model;

static inline unsigned below(GRand *random, unsigned limit)
{
    return (unsigned)g_rand_int_range(random, 0, (int)limit);
}

static inline Set step(const Model *model, Set files, Set lines)
{
    Set next = 0;
    foreach (line, lines)
        next |= files & ONE(model->from[line]) ? ONE(model->to[line]) : 0;
    return next;
}

/* By one line or more. */
static inline Set reach(const Model *model, Set files, Set lines)
{
    Set reached = 0;
    for (Set next; (next = step(model, files | reached, lines)) != reached;)
        reached = next;
    return reached;
}

static inline Set reads(const Model *model, unsigned unit, Set removed)
{
    return ONE(model->roots[unit]) |
           reach(model, ONE(model->roots[unit]), model->taken[unit] & ~removed);
}

static inline Set reach_in_unit(const Model *model, unsigned unit, Set files, Set removed)
{
    return reach(model, files & reads(model, unit, 0), model->taken[unit] & ~removed);
}

static inline Set reach_in_any(const Model *model, Set files, Set removed)
{
    Set reached = 0;
    for (unsigned unit = 0; unit < model->units; unit++)
        reached |= reach_in_unit(model, unit, files, removed);
    return reached;
}

static inline long long total(const Model *model, Set removed)
{
    long long sum = 0;
    for (unsigned unit = 0; unit < model->built; unit++)
        foreach (file, reads(model, unit, removed))
            sum += model->size[file];
    return sum;
}

static inline void add_units(Model *model, GRand *random)
{
    Set read = 0;
    for (unsigned i = 0; i < UNITS + OWN; i++) {
        unsigned root = i < UNITS ? i * SOURCES / UNITS : i - UNITS;
        if (i >= UNITS && read & ONE(root))
            continue;
        model->roots[model->units] = root;
        model->taken[model->units] = model->lines & (g_rand_int(random) | g_rand_int(random));
        read |= reads(model, model->units++, 0);
    }
    model->built = UNITS;
}

static inline void fill_index(Model *model, Set rare)
{
    inclmap_index *index = model->index = inclmap_index_new();
    File *files[FILES];
    for (unsigned i = 0; i < FILES; i++) {
        files[i] = i < OWN ? index_file(index, paths[i], NULL)
                           : index_system_file(index, paths[i], paths[i], NULL);
        files[i]->size = model->size[i];
    }
    unsigned ids[LINES];
    foreach (line, model->lines) {
        unsigned flags =
            (rare & ONE(line) ? INCLUDE_RARE : 0) |
            (model->from[line] < OWN && ~model->editable & ONE(line) ? INCLUDE_FORCED : 0);
        Include include = {files[model->to[line]], paths[model->to[line]], NULL, flags, line + 1};
        ids[line] = index_include(index, files[model->from[line]], include, NULL)->id;
    }
    for (unsigned unit = 0; unit < model->units; unit++) {
        unsigned exceptions[LINES], count = 0;
        foreach (line, model->lines & ~(model->taken[unit] ^ rare))
            exceptions[count++] = ids[line];
        index_add_unit(
            index, (IndexUnit){files[model->roots[unit]], exceptions, count, unit >= model->built});
    }
}

/* With a @change, the same project after an edit of that line. */
static inline Model model_new(unsigned seed, unsigned change)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Model model = {.lines = ONE(LINES - below(random, 10)) - 1};
    for (unsigned file = 0; file < FILES; file++)
        model.size[file] = 1 + below(random, 1000) + (file == change ? 7 : 0);
    for (unsigned line = 0; line < LINES; line++) {
        model.from[line] = below(random, line < 8 ? SOURCES : FILES);
        model.to[line] = below(random, 20) ? SOURCES + below(random, FILES - SOURCES) : 0;
        if (line == change || line == change + 1)
            model.to[line] = (model.to[line] + 5) % FILES;
        model.editable |= below(random, 15) && model.from[line] < OWN ? ONE(line) : 0;
    }
    add_units(&model, random);
    fill_index(&model, g_rand_int(random));
    return model;
}

/* The line from @from to @to, which is added if it is new. */
static inline Set line_between(Model *model, unsigned from, unsigned to)
{
    unsigned line = 0;
    while (model->lines & ONE(line) && (model->from[line] != from || model->to[line] != to))
        line++;
    model->from[line] = from;
    model->to[line] = to;
    model->lines |= ONE(line);
    return ONE(line);
}

/*
 * Units that go from the first file to the last of the project's through the same few headers, each
 * in its own order. Together they have many chains that none follows.
 */
static inline Model crossing_model_new(unsigned seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Model model = {.built = 3, .units = 3};
    for (unsigned unit = 0; unit < model.units; unit++) {
        unsigned at = 0;
        for (unsigned i = 0; i < 5; i++) {
            unsigned next = SOURCES + below(random, 4);
            model.taken[unit] |= line_between(&model, at, next);
            at = next;
        }
        model.taken[unit] |= line_between(&model, at, OWN - 1);
    }
    model.editable = g_rand_int(random) | g_rand_int(random);
    fill_index(&model, 0);
    return model;
}

static inline void model_clear(Model *model)
{
    inclmap_index_free(model->index);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Model, model_clear)

#endif
