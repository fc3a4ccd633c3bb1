#include "unit.h"

#include "plain.h"
#include "preprocess.h"

/* An answer of the compiler may open a branch that has further questions. */
enum { MAX_CONSULTATIONS = 16 };

/* A unit that has spoilt this many runs is read in the slower way that nothing can spoil. */
enum { MAX_SPOILT_RUNS = 24 };

static unsigned root_count(const Unit *unit)
{
    return unit->batch ? unit->batch->len : 1;
}

static Instance *root_at(Worker *worker, const Unit *unit, unsigned position)
{
    Place place = unit->batch ? g_array_index(unit->batch, Place, position) : unit->place;
    return instance_for(worker->links, target_of(unit->config->search, place));
}

static const Forced *forced_at(const Unit *unit, unsigned position)
{
    return &g_array_index(unit->config->forced, Forced, position);
}

/* A header that is scanned alone has no command line, and so no such edges. */
static void take_forced(Worker *worker, const Unit *unit, Instance *root)
{
    Source *source = root->found.place.source;
    for (unsigned i = 0; !unit->header && i < unit->config->forced->len; i++) {
        const Forced *forced = forced_at(unit, i);
        Target target = find_forced(unit->config->search, forced);
        Edge edge = {.position = i,
                     .from = source,
                     .to = target.found.place.source,
                     .operand = forced->operand,
                     .origin = forced->implied ? ORIGIN_IMPLIED : ORIGIN_FORCED,
                     .outcome = (uint8_t)target.outcome,
                     .seen = SEEN_ACTIVE};
        if (edge.to != source && (edge.to || !forced->implied))
            trail_take(worker->trail, &root->script->visit, trail_edge(worker->trail, edge));
    }
}

static void preprocess_unit(Run *run, const Unit *unit)
{
    Worker *worker = run->judge.worker;
    define_prelude(worker->preludes, unit->config);
    for (unsigned i = 0; i < unit->config->forced->len; i++) {
        Target target = find_forced(unit->config->search, forced_at(unit, i));
        if (target.found.place.source)
            preprocess(run, instance_for(worker->links, target));
    }
    for (unsigned i = 0; i < root_count(unit); i++) {
        Instance *root = root_at(worker, unit, i);
        if (!worker_enter(worker, root, run->compiled))
            return;
        take_forced(worker, unit, root);
        /* A header scanned alone is read even if its guard is predefined. */
        if (unit->header && root->script->guard)
            macros_set(worker->macros, root->script->guard, NULL);
        preprocess(run, root);
    }
}

static void evaluate(Worker *worker, const Unit *unit)
{
    for (unsigned spoilt = 0, consultations = 0;; worker_begin(worker, unit->config)) {
        g_auto(Run) run =
            run_new(worker, unit->config->compiler, !unit->header, spoilt >= MAX_SPOILT_RUNS);
        preprocess_unit(&run, unit);
        /* Where a recursion is broken off must not depend on which names have Symbols so far. */
        if (worker->scripts->spoilt || (run.endless && !run.wakeful)) {
            spoilt = run.endless || worker->failure.source ? MAX_SPOILT_RUNS : spoilt + 1;
            continue;
        }
        /* System headers are full of __has_builtin: ask the compiler only if an edge is at stake.
         */
        bool in_doubt = run.undecided_edge || worker->failure.source;
        if (!run.judge.asked || !in_doubt || consultations++ == MAX_CONSULTATIONS)
            return;
        judge_consult(&run.judge);
    }
}

/* Whether the result needs nothing of @unit but the includes in the project's files. */
static bool may_be_plain(const Scan *scan, const Unit *unit)
{
    for (unsigned i = 0; i < unit->config->forced->len; i++)
        if (!forced_at(unit, i)->implied ||
            find_forced(unit->config->search, forced_at(unit, i)).outcome == FOUND_FILE)
            return false;
    return !scan->detail && !unit->batch;
}

bool scan_unit(Worker *worker, const Unit *unit)
{
    worker_begin(worker, unit->config);
    if (!may_be_plain(worker->scan, unit) ||
        !settle_plain(worker, root_at(worker, unit, 0), !unit->header))
        evaluate(worker, unit);
    if (worker->scan->all_branches)
        spread_branches(worker);
    return !worker->failure.source;
}
