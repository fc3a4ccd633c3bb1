#include "script.h"

#include "definitions.h"

/* Waking a group makes Symbols, which may wake others. After this many turns all are woken. */
enum { MAX_TURNS = 8 };

/* A definition that this run has passed. */
typedef struct {
    const Block *block;
    Macro *macro;
} Passed;

/* Have @definition carried out from now on. */
static Passed add_write(Scripts *scripts, const Script *script, const Definition *definition,
                        Symbol *name)
{
    Block *block = script->steps[definition->position].block;
    const char *text = definition_text(&script->visit.source->outline, definition);
    Macro *macro = text ? macro_named(scripts->macros, name, text) : NULL;
    if (!block->writes)
        g_ptr_array_add(scripts->blocks, block);
    /* The room doubles at each power of two. */
    if (!(block->count & (block->count - 1)))
        block->writes = g_renew(Read, block->writes, MAX(2 * block->count, 1));
    block->writes[block->count++] = (Read){name, macro};
    return (Passed){block, macro};
}

static int compare_passed(const void *left, const void *right)
{
    uint64_t a = ((const Passed *)left)->block->passed, b = ((const Passed *)right)->block->passed;
    return (a > b) - (a < b);
}

static void catch_up(void *data, Symbol *name)
{
    Scripts *scripts = data;
    const GPtrArray *known = scripts->by_source;
    definitions_find(scripts->scan->definitions, name->hash, scripts->sites);
    g_array_set_size(scripts->passed, 0);
    for (unsigned i = scripts->sites->len; i-- > 0;) {
        Site site = g_array_index(scripts->sites, Site, i);
        Script *script = site.source->id < known->len ? known->pdata[site.source->id] : NULL;
        if (!script || !script->ready)
            continue;
        if (!script->steps[site.definition->position].block) {
            script->ready = false;
            scripts->spoilt |= script->read_in == scripts->trail->run;
            continue;
        }
        scripts->spoilt |= script->reread_in == scripts->trail->run;
        Passed passed = add_write(scripts, script, site.definition, name);
        if (passed.block->passed > scripts->since)
            g_array_append_val(scripts->passed, passed);
    }
    /* The sort is stable, and so keeps the order within a block. */
    g_array_sort(scripts->passed, compare_passed);
    for (unsigned i = 0; i < scripts->passed->len; i++) {
        Passed passed = g_array_index(scripts->passed, Passed, i);
        macros_set(scripts->macros, name,
                   macro_after(scripts->macros, name, passed.macro, passed.block->doubt));
    }
}

static void block_clear(void *block)
{
    g_free(((Block *)block)->writes);
}

Scripts *scripts_new(Scan *scan, Loader *loader, Macros *macros, const Trail *trail)
{
    Scripts *scripts = g_new(Scripts, 1);
    *scripts = (Scripts){scan,
                         loader,
                         macros,
                         trail,
                         g_ptr_array_new(),
                         g_ptr_array_new_with_free_func(block_clear),
                         g_array_new(false, false, sizeof(Site)),
                         .passed = g_array_new(false, false, sizeof(Passed))};
    macros->on_name = catch_up;
    macros->data = scripts;
    return scripts;
}

void scripts_free(Scripts *scripts)
{
    scripts->macros->on_name = NULL;
    g_ptr_array_unref(scripts->by_source);
    g_ptr_array_unref(scripts->blocks);
    g_array_unref(scripts->sites);
    g_array_unref(scripts->passed);
    arena_clear(&scripts->arena);
    g_free(scripts);
}

void scripts_begin(Scripts *scripts)
{
    macros_reset(scripts->macros);
    scripts->since = scripts->clock;
    scripts->spoilt = false;
}

Script *script_for(Scripts *scripts, Source *source)
{
    GPtrArray *known = scripts->by_source;
    if (source->id >= known->len)
        g_ptr_array_set_size(known, (int)source->id + 1);
    if (known->pdata[source->id] || !source_load(scripts->loader, source))
        return known->pdata[source->id];
    Script *script = arena_new(&scripts->arena, Script, 1);
    script->visit.source = source;
    script->count = source->outline.count;
    script->defines = source->outline.definition_count;
    if (source->outline.guard)
        script->guard = symbol_hashed(scripts->macros, source->outline.guard);
    return known->pdata[source->id] = script;
}

static void make_steps(Scripts *scripts, Script *script)
{
    const Directive *directives = script->visit.source->outline.directives;
    script->steps = arena_new(&scripts->arena, Step, script->count);
    for (unsigned i = 0; i < script->count; i++) {
        const Directive *directive = &directives[i];
        script->steps[i] = (Step){(uint8_t)directive->kind, .next = directive->next};
        script->steps[i].direct =
            is_include(directive) && directive->kind < D_IMPORT_HEADER && !is_computed(directive);
    }
}

/* Wake each group that has something to do. */
static void wake_groups(const Scripts *scripts, Script *script)
{
    const Outline *outline = &script->visit.source->outline;
    const Definition *definition = outline->definitions;
    unsigned open[MAX_NESTING], depth = 0, awake = 0, left = outline->definition_count;
    for (unsigned i = 0; i < script->count; i++) {
        const Directive *directive = &outline->directives[i];
        if (opens_group(directive))
            open[depth++] = i;
        else if (directive->kind == D_ENDIF && depth)
            depth--;
        awake = MIN(awake, depth);
        bool needed = script->wakeful || directive->kind > D_UNDEF;
        for (; left && definition->position == i; left--, definition++)
            needed = needed || (awake < depth && symbol_known(scripts->macros, definition->name));
        for (; needed && awake < depth; awake++)
            script->steps[open[awake]].awake = true;
    }
}

/* Give the @step of @directive the Symbol that it is about, if any. Returns whether that is new. */
static bool name_step(Macros *macros, Step *step, const Directive *directive)
{
    DirectiveKind kind = directive->kind;
    bool pragma = kind == D_PUSH_MACRO || kind == D_POP_MACRO;
    bool tests = is_branch(directive) && kind != D_IF && kind != D_ELIF && kind != D_ELSE;
    if ((!pragma && !tests) || step->symbol)
        return false;
    unsigned known = g_hash_table_size(macros->symbols);
    step->symbol =
        symbol_at(macros, directive->text + strspn(directive->text, pragma ? "( \t\"" : ""));
    return g_hash_table_size(macros->symbols) > known;
}

/* Find the steps that are idle, and the blocks. Returns whether that made a Symbol. */
static bool lay_out(Scripts *scripts, Script *script)
{
    const Directive *directives = script->visit.source->outline.directives;
    bool named = false;
    Block *block = NULL;
    for (unsigned i = 0, sleep_end = 0; i < script->count; i++) {
        Step *step = &script->steps[i];
        if (i >= sleep_end && opens_group(&directives[i]) && !step->awake)
            sleep_end = end_of_group(script->steps, i) + 1;
        /* Groups never fall asleep again, so a step that has started a block still does. */
        bool leads = step->kind == D_DEFINE && i >= sleep_end && !block;
        if (leads && (step->idle || !step->block))
            step->block = arena_new(&scripts->arena, Block, 1);
        step->idle = i < sleep_end || step->kind == D_ENDIF || (step->kind == D_DEFINE && !leads);
        if (i < sleep_end)
            continue;
        if (step->kind == D_DEFINE) {
            step->block = block = leads ? step->block : block;
            block->count = 0;
        } else {
            named |= name_step(scripts->macros, step, &directives[i]);
            block = NULL;
        }
    }
    return named;
}

void script_prepare(Scripts *scripts, Script *script, bool wakeful)
{
    const Outline *outline = &script->visit.source->outline;
    if (script->ready && (script->wakeful || !wakeful))
        return;
    if (!script->steps)
        make_steps(scripts, script);
    script->ready = false;
    for (unsigned turn = 0, named = true; named; turn++) {
        script->wakeful |= wakeful || turn == MAX_TURNS;
        wake_groups(scripts, script);
        named = lay_out(scripts, script);
    }
    unsigned then = script->count;
    for (unsigned i = script->count; i-- > 0;) {
        script->steps[i].then = then;
        then = script->steps[i].idle ? then : i;
    }
    script->first = script->guard ? script->steps[0].then : then;
    /* From here on, catch_up() adds the names that are new. */
    script->ready = true;
    for (unsigned i = 0; i < outline->definition_count; i++) {
        Symbol *name = symbol_known(scripts->macros, outline->definitions[i].name);
        if (name)
            add_write(scripts, script, &outline->definitions[i], name);
    }
}

void script_watch(Scripts *scripts, Script *script)
{
    const Outline *outline = &script->visit.source->outline;
    for (unsigned i = 0; !script->watched && i < outline->definition_count; i++)
        symbol_hashed(scripts->macros, outline->definitions[i].name);
    script->watched = true;
}

Symbol *script_once(Scripts *scripts, Script *script)
{
    if (!script->once) {
        script->once = arena_new(&scripts->arena, Symbol, 1);
        script->once->hash = pair_hash(0, (uintptr_t)script);
    }
    return script->once;
}
