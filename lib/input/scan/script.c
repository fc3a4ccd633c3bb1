#include "script.h"

#include "definitions.h"

/* A definition that this unit has passed. */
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
    if (!block->count)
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
        const Script *script = site.source->id < known->len ? known->pdata[site.source->id] : NULL;
        if (!script || !script->steps)
            continue;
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

Scripts *scripts_new(Scan *scan, Loader *loader, Macros *macros)
{
    Scripts *scripts = g_new(Scripts, 1);
    *scripts = (Scripts){scan,
                         loader,
                         macros,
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

void scripts_reset(Scripts *scripts)
{
    macros_reset(scripts->macros);
    scripts->since = scripts->clock;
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
    if (source->outline.guard)
        script->guard = symbol_hashed(scripts->macros, source->outline.guard);
    return known->pdata[source->id] = script;
}

static Step step_for(Scripts *scripts, const Directive *directive)
{
    Step step = {(uint8_t)directive->kind, .next = directive->next};
    step.direct =
        is_include(directive) && directive->kind < D_IMPORT_HEADER && !is_computed(directive);
    const char *text = directive->text;
    switch (directive->kind) {
    case D_DEFINE:
        step.block = arena_new(&scripts->arena, Block, 1);
        break;
    case D_PUSH_MACRO:
    case D_POP_MACRO:
        step.symbol = symbol_at(scripts->macros, text + strspn(text, "( \t\""));
        break;
    case D_IFDEF:
    case D_IFNDEF:
    case D_ELIFDEF:
    case D_ELIFNDEF:
        step.symbol = symbol_at(scripts->macros, text);
        break;
    default:
        break;
    }
    return step;
}

void script_prepare(Scripts *scripts, Script *script)
{
    const Outline *outline = &script->visit.source->outline;
    Step *steps = arena_new(&scripts->arena, Step, outline->count);
    for (unsigned i = 0; i < outline->count; i++)
        steps[i] = step_for(scripts, &outline->directives[i]);
    /* From here on, catch_up() adds the names that are new. */
    script->steps = steps;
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
    if (!script->once)
        script->once = arena_new(&scripts->arena, Symbol, 1);
    return script->once;
}
