/* Which files are scanned as units, with which flags and in which order. */
#include "schedule.h"
#include "input/compile/inputs.h"
#include "plain.h"
#include "prelude.h"
#include "standard.h"
#include "unit.h"

/* The units are scanned again if that has taught us something; each round may uncover more. */
enum { MAX_ROUNDS = 8 };

/* By path; for one file, a database's entries come first. */
static int compare_units(const void *left, const void *right)
{
    const Unit *a = left, *b = right;
    int order = strcmp(a->place.source->path, b->place.source->path);
    if (!order)
        order = (a->flags == NULL) - (b->flags == NULL);
    return order ? order : strcmp(a->place.folder, b->place.folder);
}

/* Whether @source always includes a header such as <vector>. */
static bool looks_like_cxx(const Source *source)
{
    for (unsigned i = 0; i < source->lexed.count; i++) {
        const Directive *include = &source->lexed.directives[i];
        if (include->kind != D_INCLUDE || include->reach != REACH_ALWAYS || *include->text != '<' ||
            strchr(include->text, '.'))
            continue;
        g_autofree char *name = g_strndup(include->text + 1, strcspn(include->text + 1, ">"));
        if (is_standard_header(name))
            return true;
    }
    return false;
}

/* Give each `.h` file the language of most of the project. */
static void settle_languages(Scan *scan)
{
    int lead = 0;
    for (unsigned i = 0; i < scan->units->len; i++) {
        Unit *unit = &g_array_index(scan->units, Unit, i);
        if (unit->language == LANG_NONE || unit->language == LANG_ANY)
            unit->language = looks_like_cxx(unit->place.source) ? LANG_CXX : LANG_ANY;
        if (unit->language != LANG_ANY && unit->language != LANG_ASM)
            lead += is_cxx(unit->language) ? 1 : -1;
    }
    for (unsigned i = 0; i < scan->units->len; i++) {
        Unit *unit = &g_array_index(scan->units, Unit, i);
        if (unit->language == LANG_ANY)
            unit->language = lead > 0 ? LANG_CXX : LANG_C;
    }
}

static void scan_unit(Scan *scan, Unit *unit)
{
    const Config *config = unit->config =
        config_for(scan, unit->language, unit->flags, unit->guesses);
    const Prelude *prelude = prelude_for(scan, config);
    Instance *root = instance_of(scan, config->search, unit->place);
    if (prelude->forced->len || !settle_plain(scan, root, !unit->header))
        evaluate_unit(scan, config, root, !unit->header);
}

static void run_round(Scan *scan)
{
    /* One language after the other, since a condition remembers only so many verdicts. */
    for (unsigned step = 0; step < 4; step++)
        for (unsigned i = 0; i < scan->units->len && !scan->error; i++) {
            Unit *unit = &g_array_index(scan->units, Unit, i);
            if (step == 2U * unit->header + is_cxx(unit->language) &&
                !(unit->header && unit->place.source->reached))
                scan_unit(scan, unit);
        }
}

/* Whether any edge is undecided. With @forget, all of them are dropped. */
static bool review_edges(Scan *scan, bool forget)
{
    bool undecided = false;
    GHashTableIter sources;
    g_hash_table_iter_init(&sources, scan->sources);
    for (void *value; g_hash_table_iter_next(&sources, NULL, &value);) {
        Source *source = value;
        source->reached &= !forget;
        for (unsigned i = 0; source->outlined && i < source->lexed.count; i++) {
            Directive *include = &source->lexed.directives[i];
            if (!is_include(include))
                continue;
            for (const Edge *edge = include->edges; edge; edge = edge->next)
                undecided |= edge->seen == SEEN_UNDECIDED;
            include->edges = forget ? NULL : include->edges;
        }
    }
    return undecided;
}

static bool answer_questions(Scan *scan)
{
    bool any = false;
    GHashTableIter compilers;
    g_hash_table_iter_init(&compilers, scan->compilers);
    for (void *compiler; g_hash_table_iter_next(&compilers, NULL, &compiler);)
        any |= compiler_answer(compiler);
    return any;
}

/*
 * System headers are full of __has_builtin, so the compiler is asked only if an edge is at stake.
 */
static bool has_learnt(Scan *scan)
{
    return (review_edges(scan, false) && answer_questions(scan)) || scan->misjudged;
}

static void forget_results(Scan *scan)
{
    review_edges(scan, true);
    for (unsigned i = 0; i < scan->units->len; i++)
        g_array_index(scan->units, Unit, i).config = NULL;
    g_hash_table_remove_all(scan->preludes);
    g_hash_table_remove_all(scan->instances);
    scan->misjudged = false;
}

/* Keep each file's database entries or, if it has none, one unit. */
static void drop_repeats(GArray *units)
{
    unsigned kept = 0;
    for (unsigned i = 0; i < units->len; i++) {
        Unit unit = g_array_index(units, Unit, i);
        if (unit.flags || !unit.place.source->input)
            g_array_index(units, Unit, kept++) = unit;
        unit.place.source->input = unit.place.source->own = true;
    }
    g_array_set_size(units, kept);
}

void scan_units(Scan *scan)
{
    g_array_sort(scan->units, compare_units);
    drop_repeats(scan->units);
    for (unsigned i = 0; i < scan->units->len && !scan->error; i++)
        source_outline(scan, g_array_index(scan->units, Unit, i).place.source);
    borrow_flags(scan);
    settle_languages(scan);
    run_round(scan);
    for (unsigned round = 1; round < MAX_ROUNDS && !scan->error && has_learnt(scan); round++) {
        forget_results(scan);
        run_round(scan);
    }
    for (unsigned i = 0; scan->all_branches && i < scan->units->len && !scan->error; i++) {
        const Unit *unit = &g_array_index(scan->units, Unit, i);
        if (unit->config)
            spread_branches(scan, instance_of(scan, unit->config->search, unit->place));
    }
}
