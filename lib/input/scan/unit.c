/* Preprocessing one translation unit, as far as its includes need. */
#include "unit.h"
#include "base.h"
#include "condition.h"
#include "plain.h"
#include "prelude.h"

/* Directives and tokens that a unit may take, besides a few for each directive there is. */
enum { MAX_STEPS = 50000000, STEPS_PER_DIRECTIVE = 16 };
enum { MAX_MEMO_READS = 256, MAX_MEMOS = 24 };

/*
 * A verdict on an #if, which holds whenever the macros it read are the same. Headers such as
 * <stddef.h> are read in several states in each unit, so the first few verdicts stay.
 */
typedef struct Memo {
    struct Memo *earlier;
    unsigned rank; /* how many are earlier */
    const Compiler *compiler;
    bool incomplete;
    Verdict verdict;
    unsigned count, room;
    Read reads[];
} Memo;

typedef struct {
    Scan *scan;
    Compiler *compiler;
    bool reaches;
    bool incomplete; /* a header was missing */
    unsigned depth;
    size_t steps;
    GArray *pushed; /* Read: #pragma push_macro */
} Run;

/* One file being read. */
typedef struct {
    Run *run;
    Instance *instance;
    bool inherited_doubt; /* it was included under an undecided condition */
    unsigned doubt_end;   /* the directives before this one are under an undecided condition */
    GArray *undecided;    /* unsigned: branches to try though the one before was read; or NULL */
    bool particular;      /* the latest verdict rests on more than macros */
} Frame;

static void enter(Run *run, Instance *instance, bool doubt);

static void refuse(const Frame *frame, const Directive *directive, const char *what, int limit)
{
    Scan *scan = frame->run->scan;
    scan_fail(scan, "%s:%u: %s the limit of %d", source_name(scan, frame->instance->place.source),
              directive->line, what, limit);
}

static void check_expansion(const Frame *frame, const Directive *directive)
{
    const Expander *expander = frame->run->scan->expander;
    frame->run->steps += expander->work;
    if (expander->runaway == RUNAWAY_SIZE)
        refuse(frame, directive, "macros expand to more tokens than", MAX_EXPANSION);
    else if (expander->runaway == RUNAWAY_DEPTH)
        refuse(frame, directive, "macros or brackets nested deeper than", MAX_NESTING);
}

static bool has_include(void *data, const char *header, bool next)
{
    Frame *frame = data;
    frame->particular = true;
    return find_header(frame->run->scan, frame->instance, header, next).instance;
}

static bool ask(void *data, const char *question, uint64_t *answer)
{
    Frame *frame = data;
    Compiler *compiler = frame->run->compiler;
    void *known = NULL;
    if (!g_hash_table_lookup_extended(compiler->answers, question, NULL, &known)) {
        g_hash_table_add(compiler->open, g_strdup(question));
        frame->particular = true;
    }
    if (known)
        *answer = *(const uint64_t *)known;
    return known;
}

static bool memo_holds(const Memo *memo, const Run *run)
{
    if (memo->compiler != run->compiler || memo->incomplete != run->incomplete)
        return false;
    for (unsigned i = 0; i < memo->count; i++)
        if (memo->reads[i].symbol->macro != memo->reads[i].macro)
            return false;
    return true;
}

static void remember(const Run *run, Directive *branch, Verdict verdict)
{
    const GArray *reads = run->scan->expander->reads;
    Memo *memo = branch->memo;
    bool full = memo && memo->rank + 1 == MAX_MEMOS;
    Memo *earlier = full ? memo->earlier : memo;
    if (!full || memo->room < reads->len) {
        unsigned room = full ? 2 * reads->len : reads->len;
        memo = macros_keep(run->scan->macros, g_malloc(sizeof(Memo) + room * sizeof(Read)));
        memo->room = room;
    }
    *memo = (Memo){earlier,       earlier ? earlier->rank + 1 : 0,
                   run->compiler, run->incomplete,
                   verdict,       reads->len,
                   memo->room};
    for (unsigned i = 0; i < reads->len; i++)
        memo->reads[i] = g_array_index(reads, Read, i);
    branch->memo = memo;
}

static Verdict judge_expression(Frame *frame, Directive *branch)
{
    Run *run = frame->run;
    for (const Memo *memo = branch->memo; memo; memo = memo->earlier)
        if (memo_holds(memo, run))
            return memo->verdict;
    Surroundings around = {
        frame->instance->search->cxx, false, run->incomplete, has_include, ask, frame};
    frame->particular = false;
    Verdict verdict = evaluate_condition(run->scan->expander, branch->text, &around);
    check_expansion(frame, branch);
    if (!frame->particular && run->scan->expander->reads->len <= MAX_MEMO_READS)
        remember(run, branch, verdict);
    return verdict;
}

static Verdict judge(Frame *frame, Directive *branch)
{
    if (branch->kind == D_ELSE)
        return VERDICT_TRUE;
    if (branch->kind == D_IF || branch->kind == D_ELIF)
        return judge_expression(frame, branch);
    const Macro *macro = branch->symbol->macro;
    if (macro && macro->kind == MACRO_UNSURE)
        return VERDICT_UNDECIDED;
    bool wanted = branch->kind == D_IFDEF || branch->kind == D_ELIFDEF;
    return (macro != NULL) == wanted ? VERDICT_TRUE : VERDICT_FALSE;
}

static unsigned end_of_group(const Directive *directives, unsigned at)
{
    while (is_branch(&directives[at]))
        at = directives[at].next;
    return at;
}

/* Having come to the branch at @at: the branch whose lines are read next, or the #endif. */
static unsigned choose_branch(Frame *frame, Directive *directives, unsigned at)
{
    GArray *undecided = frame->undecided;
    if (!opens_group(&directives[at])) {
        if (!undecided || !undecided->len ||
            g_array_index(undecided, unsigned, undecided->len - 1) != at)
            return end_of_group(directives, at);
        g_array_set_size(undecided, undecided->len - 1);
    }
    Verdict verdict = VERDICT_FALSE;
    while (is_branch(&directives[at]) && (verdict = judge(frame, &directives[at])) == VERDICT_FALSE)
        at = directives[at].next;
    if (verdict != VERDICT_UNDECIDED)
        return at;
    if (at >= frame->doubt_end)
        frame->doubt_end = end_of_group(directives, at);
    if (!undecided)
        frame->undecided = g_array_new(false, false, sizeof(unsigned));
    if (is_branch(&directives[directives[at].next]))
        g_array_append_val(frame->undecided, directives[at].next);
    return at;
}

static void define(const Run *run, Symbol *symbol, Macro *macro, bool doubt)
{
    Macros *macros = run->scan->macros;
    if (symbol->macro != macro)
        macros_set(macros, symbol, doubt ? &macros->special[MACRO_UNSURE] : macro);
}

static void push_macro(const Run *run, Symbol *symbol)
{
    g_array_append_val(run->pushed, ((Read){symbol, symbol->macro}));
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

/* The header name that a computed include expands to, or NULL. */
static const char *compute_name(const Frame *frame, const Directive *include)
{
    Scan *scan = frame->run->scan;
    if (strcmp(include->text, "__FILE__") == 0) {
        g_autofree char *own =
            g_strdup_printf("\"%s\"", strrchr(frame->instance->place.source->path, '/') + 1);
        return symbol_of(scan->macros, own, strlen(own))->text;
    }
    expander_start(scan->expander, include->text);
    const char *name = expander_header_name(scan->expander);
    expander_finish(scan->expander);
    check_expansion(frame, include);
    /* A name that was pasted together from macros of unknown value is no name. */
    const GArray *reads = scan->expander->reads;
    for (unsigned i = 0; i < reads->len; i++) {
        const Macro *macro = g_array_index(reads, Read, i).macro;
        if (macro && macro->kind != MACRO_TEXT)
            return NULL;
    }
    return name;
}

static Target resolve(const Frame *frame, Directive *include, Seen seen)
{
    Scan *scan = frame->run->scan;
    Instance *from = frame->instance;
    bool computed = is_computed(include);
    const char *operand = computed ? compute_name(frame, include) : include->text;
    Target target = {.outcome = FOUND_NO_NAME};
    if (operand)
        target = computed ? find_header(scan, from, operand, include->kind == D_INCLUDE_NEXT)
                          : instance_target(scan, from, include);
    if (operand)
        record_edge(scan, from, include, operand, target, seen);
    else if (!record_alternatives(scan, from, include, SEEN_UNDECIDED))
        record_edge(scan, from, include, include->text, target, SEEN_UNDECIDED);
    return target;
}

static void follow(const Frame *frame, Directive *include, bool own_doubt)
{
    Run *run = frame->run;
    bool doubt = own_doubt || frame->inherited_doubt;
    Target target = resolve(frame, include, own_doubt ? SEEN_UNDECIDED : SEEN_ACTIVE);
    if (include->kind == D_IMPORT_MODULE)
        return;
    if (!target.instance) {
        run->incomplete |= !doubt && !frame->instance->system && target.outcome != FOUND_SYSTEM;
        return;
    }
    if (run->depth > MAX_NESTING) {
        refuse(frame, include, "includes nested deeper than", MAX_NESTING);
        return;
    }
    Source *source = target.instance->place.source;
    bool once = include->kind >= D_INCLUDE_ONCE;
    if (!once || source->last_run != run->scan->runs)
        enter(run, target.instance, doubt);
    if (once)
        define(run, source->once, &run->scan->macros->special[MACRO_OPAQUE], doubt);
}

static void carry_out(Frame *frame, Directive *directive, bool own_doubt)
{
    Run *run = frame->run;
    bool doubt = own_doubt || frame->inherited_doubt;
    switch (directive->kind) {
    case D_DEFINE:
        define(run, directive->macro->name, directive->macro, doubt);
        break;
    case D_UNDEF:
        define(run, directive->symbol, NULL, doubt);
        break;
    case D_ONCE:
        define(run, frame->instance->place.source->once, &run->scan->macros->special[MACRO_OPAQUE],
               doubt);
        break;
    case D_PUSH_MACRO:
        push_macro(run, directive->symbol);
        break;
    case D_POP_MACRO:
        pop_macro(run, directive->symbol, doubt);
        break;
    default:
        if (is_include(directive))
            follow(frame, directive, own_doubt);
    }
}

static void read_directives(Run *run, Instance *instance, bool doubt)
{
    const Source *source = instance->place.source;
    Directive *directives = source->lexed.directives;
    Frame frame = {run, instance, .inherited_doubt = doubt};
    for (unsigned at = source->guard != NULL; at < source->lexed.count && !run->scan->error; at++) {
        if (++run->steps > MAX_STEPS + STEPS_PER_DIRECTIVE * run->scan->directive_count)
            refuse(&frame, &directives[at], "includes and macros take more steps than", MAX_STEPS);
        else if (is_branch(&directives[at]))
            at = choose_branch(&frame, directives, at);
        else
            carry_out(&frame, &directives[at], at < frame.doubt_end);
    }
    g_clear_pointer(&frame.undecided, g_array_unref);
}

/* A file that was only perhaps read before is read again when it is included for certain. */
static bool shuts_out(const Symbol *guard, bool doubt)
{
    return guard && guard->macro && (doubt || guard->macro->kind != MACRO_UNSURE);
}

/* A hash of all that decides what reading a file does. */
static uint64_t current_state(const Run *run, bool doubt)
{
    uintptr_t flags = (uintptr_t)run->pushed->len << 3 | 4U | (doubt ? 2U : 0U) | run->incomplete;
    return run->scan->macros->state ^ state_hash(0, flags);
}

static void enter(Run *run, Instance *instance, bool doubt)
{
    Source *source = instance->place.source;
    if (instance->system)
        source_load(run->scan, source);
    else
        source_outline(run->scan, source);
    source->reached |= run->reaches && !doubt;
    source->last_run = run->scan->runs;
    if (shuts_out(source->guard, doubt) || shuts_out(source->once, doubt))
        return;
    /* Without guards, the same file in the same state would only do the same again. */
    uint64_t state = current_state(run, doubt), outer_state = instance->open_state;
    bool was_open = instance->open;
    if (state == instance->idle_state || (was_open && (doubt || state == outer_state)))
        return;
    instance->open = true;
    instance->open_state = state;
    run->depth++;
    read_directives(run, instance, doubt);
    run->depth--;
    instance->open = was_open;
    instance->open_state = outer_state;
    if (state == current_state(run, doubt))
        instance->idle_state = state;
}

static void define_all(Macros *macros, const GArray *definitions)
{
    for (unsigned i = 0; i < definitions->len; i++) {
        const Read *definition = &g_array_index(definitions, Read, i);
        macros_set(macros, definition->symbol, definition->macro);
    }
}

void evaluate_unit(Scan *scan, const Config *config, Instance *root, bool reaches)
{
    g_autoptr(GArray) pushed = g_array_new(false, false, sizeof(Read));
    Run run = {scan, config->compiler, reaches, .pushed = pushed};
    const Prelude *prelude = prelude_for(scan, config);
    scan->runs++;
    define_all(scan->macros, prelude->builtins);
    define_all(scan->macros, prelude->macros);
    for (unsigned i = 0; i < prelude->forced->len; i++)
        enter(&run, prelude->forced->pdata[i], false);
    /* A header scanned alone is read even if its guard is predefined. */
    if (!reaches && root->place.source->guard)
        macros_set(scan->macros, root->place.source->guard, NULL);
    enter(&run, root, false);
    macros_reset(scan->macros);
}
