#include "judge.h"

/* One condition being evaluated. */
typedef struct {
    Judge *judge;
    const Instance *instance;
    bool particular; /* its verdict rests on more than macros */
} Case;

static const Directive *directive_at(const Instance *instance, unsigned position)
{
    return &instance->found.place.source->outline.directives[position];
}

/* Whether the latest expansion, that of @directive, came to its end. */
static bool check_expansion(Judge *judge, const Instance *instance, const Directive *directive)
{
    Worker *worker = judge->worker;
    const Source *source = instance->found.place.source;
    judge->work += worker->expander->work;
    if (worker->expander->runaway == RUNAWAY_SIZE)
        return worker_fail(worker, source, directive->line,
                           "macros expand to more tokens than the limit of %d", MAX_EXPANSION);
    return !worker->expander->runaway ||
           worker_fail(worker, source, directive->line,
                       "macros or brackets nested deeper than the limit of %d", MAX_NESTING);
}

static bool has_include(void *data, const char *header, bool next)
{
    Case *self = data;
    const Worker *worker = self->judge->worker;
    self->particular = true;
    return find_target(worker->scan, worker->links->search, &self->instance->found,
                       next ? D_INCLUDE_NEXT : D_INCLUDE, header)
        .found.place.source;
}

static bool ask(void *data, const char *question, uint64_t *answer)
{
    Case *self = data;
    Compiler *compiler = self->judge->compiler;
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED =
        g_mutex_locker_new(&self->judge->worker->scan->asking);
    void *known = NULL;
    if (!g_hash_table_lookup_extended(compiler->answers, question, NULL, &known)) {
        g_hash_table_add(compiler->open, g_strdup(question));
        self->particular = self->judge->asked = true;
    }
    if (known)
        *answer = *(const uint64_t *)known;
    return known;
}

void judge_consult(const Judge *judge)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&judge->worker->scan->asking);
    compiler_answer(judge->compiler);
}

static bool is_own(void *data, Symbol *name)
{
    return census_exceeds(((Case *)data)->judge->worker->census, name, 0);
}

Verdict judge_condition(Judge *judge, const Instance *instance, unsigned position)
{
    Worker *worker = judge->worker;
    const Memo **slot = &instance->script->steps[position].memo[judge->incomplete];
    Fork gap;
    const Memo *memo = memo_find(worker->memos, slot, judge->compiler, &gap);
    if (memo)
        return memo->result.verdict;
    const Directive *branch = directive_at(instance, position);
    Case self = {judge, instance, false};
    Surroundings around = {
        worker->links->search->cxx, false, judge->incomplete, has_include, ask, &self, is_own};
    Verdict verdict = evaluate_condition(worker->expander, branch->text, &around);
    if (check_expansion(judge, instance, branch) && !self.particular)
        memo_add(worker->memos, gap, worker->expander->reads, (Result){.verdict = verdict});
    return verdict;
}

static const char *expand_include(Expander *expander, const char *operand)
{
    expander_start(expander, operand);
    const char *header = expander_header_name(expander);
    expander_finish(expander);
    /* A name that was pasted together from macros of unknown value is no name. */
    for (unsigned i = 0; i < expander->reads->len; i++) {
        const Macro *macro = g_array_index(expander->reads, Read, i).macro;
        if (macro && macro->kind != MACRO_TEXT)
            return NULL;
    }
    return header;
}

const char *judge_include(Judge *judge, const Instance *instance, unsigned position)
{
    Worker *worker = judge->worker;
    Fork gap;
    const Memo *memo = memo_find(worker->memos, instance->script->steps[position].memo, NULL, &gap);
    if (memo)
        return memo->result.header;
    const Directive *include = directive_at(instance, position);
    if (strcmp(include->text, "__FILE__") == 0) {
        g_autofree char *own =
            g_strdup_printf("\"%s\"", strrchr(instance->found.place.source->path, '/') + 1);
        return symbol_of(worker->macros, own, strlen(own))->text;
    }
    const char *header = expand_include(worker->expander, include->text);
    if (check_expansion(judge, instance, include))
        memo_add(worker->memos, gap, worker->expander->reads, (Result){.header = header});
    return header;
}
