/*
 * A condition that cannot be decided has all its branches read, "in doubt": what they define
 * becomes MACRO_UNSURE, and what they include is marked.
 */
#include "preprocess.h"

#include "plain.h"

/* Directives and tokens that a unit may take, besides a few for each directive in its files. */
enum { MAX_STEPS = 50000000, STEPS_PER_DIRECTIVE = 16 };

enum { FIRST_FRAMES = 32 };

/* One file being read. */
typedef struct {
    Instance *instance;
    unsigned at;            /* the next directive */
    unsigned doubt_end;     /* the directives before this one are under an undecided condition */
    unsigned first_untried; /* where its own start in Run.untried */
    bool doubt;             /* it was included under an undecided condition */
    bool imported;          /* it is not to be read again */
    bool was_open;
    uint64_t outer_state; /* Script.open_state before it was entered */
} Frame;

Run run_new(Worker *worker, Compiler *compiler, bool compiled, bool wakeful)
{
    return (Run){{worker, .compiler = compiler},
                 compiled,
                 wakeful,
                 .state = pair_hash(1, worker->trail->run),
                 .allowed_steps = MAX_STEPS,
                 .frames = g_array_set_size(g_array_new(false, false, sizeof(Frame)), FIRST_FRAMES),
                 .untried = g_array_new(false, false, sizeof(unsigned)),
                 .pushed = g_array_new(false, false, sizeof(Read))};
}

void run_clear(Run *run)
{
    g_array_unref(run->frames);
    g_array_unref(run->untried);
    g_array_unref(run->pushed);
}

static void refuse(const Run *run, const Frame *frame, unsigned at, const char *what, int limit)
{
    const Source *source = frame->instance->found.place.source;
    worker_fail(run->judge.worker, source, source->outline.directives[at].line,
                "%s the limit of %d", what, limit);
}

static Verdict verdict_on(Run *run, const Frame *frame, const Step *branch, unsigned at)
{
    if (branch->kind == D_ELSE)
        return VERDICT_TRUE;
    if (branch->kind == D_IF || branch->kind == D_ELIF)
        return judge_condition(&run->judge, frame->instance, at);
    const Macro *macro = branch->symbol->macro;
    if (macro == &run->judge.worker->macros->special[MACRO_UNSURE])
        return VERDICT_UNDECIDED;
    bool wanted = branch->kind == D_IFDEF || branch->kind == D_ELIFDEF;
    return (macro != NULL) == wanted ? VERDICT_TRUE : VERDICT_FALSE;
}

/* Having come to the branch at @at: the branch whose lines are read next, or the #endif. */
static unsigned choose_branch(Run *run, Frame *frame, const Step *steps, unsigned at)
{
    GArray *untried = run->untried;
    if (steps[at].kind > D_IFNDEF) {
        if (untried->len == frame->first_untried ||
            g_array_index(untried, unsigned, untried->len - 1) != at)
            return end_of_group(steps, at);
        g_array_set_size(untried, untried->len - 1);
    }
    Verdict verdict = VERDICT_FALSE;
    while (steps[at].kind != D_ENDIF &&
           (verdict = verdict_on(run, frame, &steps[at], at)) == VERDICT_FALSE)
        at = steps[at].next;
    if (verdict != VERDICT_UNDECIDED)
        return at;
    if (at >= frame->doubt_end)
        frame->doubt_end = end_of_group(steps, at);
    if (steps[steps[at].next].kind != D_ENDIF)
        g_array_append_val(untried, steps[at].next);
    return at;
}

static inline void define(Run *run, Symbol *symbol, Macro *macro, bool doubt)
{
    Macros *macros = run->judge.worker->macros;
    macro = macro_after(macros, symbol, macro, doubt);
    run->state += symbol->hash * ((uint64_t)(uintptr_t)macro - (uintptr_t)symbol->macro);
    macros_set(macros, symbol, macro);
}

static void pass_block(Run *run, Block *block, bool doubt)
{
    block->passed = ++run->judge.worker->scripts->clock;
    block->doubt = doubt;
    run->steps += block->count;
    for (unsigned i = 0; i < block->count; i++)
        define(run, block->writes[i].symbol, block->writes[i].macro, doubt);
}

static void pop_macro(Run *run, Symbol *symbol, bool doubt)
{
    for (unsigned i = run->pushed->len; i-- > 0; run->steps++)
        if (g_array_index(run->pushed, Read, i).symbol == symbol) {
            define(run, symbol, g_array_index(run->pushed, Read, i).macro, doubt);
            g_array_remove_index(run->pushed, i);
            return;
        }
}

static void shut(Run *run, Script *script, bool doubt)
{
    Worker *worker = run->judge.worker;
    define(run, script_once(worker->scripts, script), &worker->macros->special[MACRO_OPAQUE],
           doubt);
}

/* A file that was only perhaps read before is read again when it is included for certain. */
static bool shuts_out(const Run *run, const Symbol *guard, bool doubt)
{
    return guard && guard->macro &&
           (doubt || guard->macro != &run->judge.worker->macros->special[MACRO_UNSURE]);
}

/* A hash of all that decides what reading a file does. */
static uint64_t current_state(const Run *run, bool doubt)
{
    return run->state +
           ((uint64_t)run->pushed->len << 2 | (doubt ? 2U : 0U) | run->judge.incomplete);
}

/* Whether the lines of the entered @script are to be read. */
static bool is_due(Run *run, Script *script, bool doubt)
{
    const Worker *worker = run->judge.worker;
    if (shuts_out(run, script->guard, doubt) || shuts_out(run, script->once, doubt))
        return false;
    if (script->read_in != worker->trail->run) {
        script->open = false; /* a run that failed may have left it so */
        return true;
    }
    /* Without guards, the same file in the same state would only do the same again. */
    uint64_t state = current_state(run, doubt);
    if (state == script->idle_state || (script->open && doubt))
        return false;
    bool endless = script->open && state == script->open_state;
    run->endless |= endless;
    return !endless;
}

static void begin_first_reading(Run *run, Script *script)
{
    const Worker *worker = run->judge.worker;
    if (!script->ready || run->wakeful)
        script_prepare(worker->scripts, script, run->wakeful);
    script->read_in = worker->trail->run;
    /* It may define names that have no Symbols, and the state would not show that. */
    if (script->defines)
        run->state = pair_hash(2, run->state);
    run->allowed_steps += STEPS_PER_DIRECTIVE * ((size_t)script->count + script->defines);
}

static void open_file(Run *run, Frame *frame, Instance *instance, bool doubt, bool imported)
{
    Script *script = instance->script;
    *frame = (Frame){instance,
                     .first_untried = run->untried->len,
                     .doubt = doubt,
                     .imported = imported,
                     .was_open = script->open,
                     .outer_state = script->open_state};
    run->recursion += script->open;
    script->open = true;
    script->open_state = current_state(run, doubt);
    if (script->read_in != run->judge.worker->trail->run)
        begin_first_reading(run, script);
    else if (run->wakeful)
        script_watch(run->judge.worker->scripts, script);
    else
        script->reread_in = script->read_in;
    frame->at = script->first;
}

/* The frame after @frame. This may move them all. */
static Frame *next_frame(Run *run, const Frame *frame)
{
    GArray *frames = run->frames;
    unsigned position = (unsigned)(frame - &g_array_index(frames, Frame, 0)) + 1;
    if (position == frames->len)
        g_array_set_size(frames, 2 * position);
    return &g_array_index(frames, Frame, position);
}

static void close_file(Run *run, const Frame *frame)
{
    Script *script = frame->instance->script;
    if (script->open_state == current_state(run, frame->doubt))
        script->idle_state = script->open_state;
    script->open = frame->was_open;
    script->open_state = frame->outer_state;
    run->recursion -= frame->was_open;
    if (frame->imported)
        shut(run, script, frame->doubt);
}

static void note_undecided(Run *run, const Instance *from)
{
    run->undecided_edge |= !from->found.system || run->judge.worker->scan->detail;
}

/* Take the include at @at the long way: it is new to us, computed, undecided or an import. */
static Lead resolve(Run *run, Instance *from, unsigned at, bool undecided)
{
    Worker *worker = run->judge.worker;
    const Directive *include = &from->found.place.source->outline.directives[at];
    const char *operand =
        is_computed(include) ? judge_include(&run->judge, from, at) : include->text;
    if (undecided || !operand)
        note_undecided(run, from);
    if (!operand && take_alternatives(worker, from, at, SEEN_UNDECIDED))
        return (Lead){0};
    Lead lead = lead_of(worker->links, from, at, operand ? operand : include->text);
    take_edge(worker->links, from, lead.edge, undecided || !operand ? SEEN_UNDECIDED : SEEN_ACTIVE);
    return lead;
}

/* Take the include @step. Returns the frame to go on in: a new one if its file is to be read. */
static Frame *follow(Run *run, Frame *frame, const Step *step, unsigned at)
{
    Worker *worker = run->judge.worker;
    Instance *from = frame->instance;
    bool undecided = at < frame->doubt_end, doubt = undecided || frame->doubt;
    Lead lead = from->leads[step->next];
    if (lead.edge && step->direct && !undecided)
        trail_take(worker->trail, &from->script->visit, lead.edge);
    else
        lead = resolve(run, from, at, undecided);
    if (!lead.to) {
        run->judge.incomplete |= !doubt && !from->found.system && step->kind != D_IMPORT_MODULE &&
                                 !(lead.edge && lead.edge->outcome == FOUND_SYSTEM);
        return frame;
    }
    bool imported = step->kind >= D_INCLUDE_ONCE;
    bool met = imported && instance_load(worker->links, lead.to) &&
               lead.to->script->visit.run == worker->trail->run;
    if (!worker_enter(worker, lead.to, run->compiled && !doubt && !met))
        return frame;
    if (met || !is_due(run, lead.to->script, doubt)) {
        if (imported)
            shut(run, lead.to->script, doubt);
    } else if (run->recursion + lead.to->script->open > MAX_NESTING) {
        refuse(run, frame, at, "files include themselves deeper than", MAX_NESTING);
    } else {
        frame = next_frame(run, frame);
        open_file(run, frame, lead.to, doubt, imported);
    }
    return frame;
}

/* Take the next step in @frame. Returns the frame to go on in. */
static Frame *carry_out(Run *run, Frame *frame)
{
    Script *script = frame->instance->script;
    unsigned at = frame->at;
    const Step *step = &script->steps[at];
    frame->at = step->then;
    bool doubt = frame->doubt || at < frame->doubt_end;
    if (++run->steps + run->judge.work > run->allowed_steps)
        refuse(run, frame, at, "includes and macros take more steps than", MAX_STEPS);
    else if (step->kind >= D_INCLUDE)
        return follow(run, frame, step, at);
    else if (step->kind <= D_ELSE)
        frame->at = script->steps[choose_branch(run, frame, script->steps, at)].then;
    else if (step->kind == D_DEFINE)
        pass_block(run, step->block, doubt);
    else if (step->kind == D_ONCE)
        shut(run, script, doubt);
    else if (step->kind == D_PUSH_MACRO)
        g_array_append_val(run->pushed, ((Read){step->symbol, step->symbol->macro}));
    else if (step->kind == D_POP_MACRO)
        pop_macro(run, step->symbol, doubt);
    return frame;
}

void preprocess(Run *run, Instance *instance)
{
    Worker *worker = run->judge.worker;
    if (worker->failure.source || !worker_enter(worker, instance, run->compiled) ||
        !is_due(run, instance->script, false))
        return;
    Frame *frame = &g_array_index(run->frames, Frame, 0);
    open_file(run, frame, instance, false, false);
    while (!worker->failure.source) {
        if (frame->at < frame->instance->script->count) {
            frame = carry_out(run, frame);
            continue;
        }
        close_file(run, frame);
        if (frame == &g_array_index(run->frames, Frame, 0))
            return;
        frame--;
    }
}
