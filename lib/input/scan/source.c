/* Reading a source file, and what can be said of it without knowing any macro. */
#include "source.h"
#include "base.h"
#include "condition.h"
#include "text.h"

/* The X of `#ifndef X` or `#if !defined(X)`, or NULL. */
static Symbol *tested_as_undefined(Scan *scan, const Directive *branch)
{
    if (branch->kind != D_IF)
        return branch->kind == D_IFNDEF ? branch->symbol : NULL;
    Expander *expander = scan->expander;
    Symbol *name = NULL;
    expander_start(expander, branch->text);
    if (expander_accept(expander, "!") && expander_accept(expander, "defined")) {
        bool bracketed = expander_accept(expander, "(");
        name = expander_next_raw(expander).symbol;
        if (bracketed != expander_accept(expander, ")") || expander_next_raw(expander).symbol)
            name = NULL;
    }
    expander_finish(expander);
    return name;
}

/* An #ifndef around everything is a guard only if the file itself goes on to define the macro. */
static void find_guard(Scan *scan, Source *source)
{
    const Directive *directives = source->lexed.directives;
    unsigned count = source->lexed.count;
    if (!count || !opens_group(directives) || directives->next != count - 1)
        return;
    Symbol *name = tested_as_undefined(scan, directives);
    for (unsigned i = 1; name && i < count - 1; i++) {
        while (is_branch(&directives[i]))
            i = directives[i].next;
        if (directives[i].kind == D_DEFINE && directives[i].macro->name == name) {
            source->guard = name;
            return;
        }
    }
}

static void look_up_names(Scan *scan, Directive *directive)
{
    const char *text = directive->text;
    switch (directive->kind) {
    case D_DEFINE:
        directive->macro = macro_new(scan->macros, text);
        break;
    case D_PUSH_MACRO:
    case D_POP_MACRO:
        directive->symbol = symbol_at(scan->macros, text + strspn(text, "( \t\""));
        break;
    case D_IFDEF:
    case D_IFNDEF:
    case D_ELIFDEF:
    case D_ELIFNDEF:
    case D_UNDEF:
        directive->symbol = symbol_at(scan->macros, text);
        break;
    default:
        break;
    }
}

void source_load(Scan *scan, Source *source)
{
    if (source->loaded)
        return;
    source->loaded = true;
    source->once = scan_new0(scan, Symbol, 1);
    size_t size;
    g_autofree char *text = read_text(scan, source->path, MAX_SOURCE_MIB, &size);
    if (!text)
        return;
    source->lexed = lex(text, size, scan->strings);
    macros_keep(scan->macros, source->lexed.directives);
    scan->directive_count += source->lexed.count;
    for (unsigned i = 0; i < source->lexed.count; i++)
        look_up_names(scan, &source->lexed.directives[i]);
    find_guard(scan, source);
}

static Reach branch_reach(Scan *scan, const Source *source, const Directive *branch)
{
    static const Surroundings blind = {.blind = true};
    if (branch->kind == D_ELSE || (source->guard && branch == source->lexed.directives))
        return REACH_ALWAYS;
    if (branch->kind != D_IF && branch->kind != D_ELIF)
        return REACH_SOMETIMES;
    Verdict verdict = evaluate_condition(scan->expander, branch->text, &blind);
    return verdict == VERDICT_UNDECIDED ? REACH_SOMETIMES
           : verdict == VERDICT_TRUE    ? REACH_ALWAYS
                                        : REACH_NEVER;
}

static void find_reach(Scan *scan, Source *source)
{
    struct {
        Reach outside, rest; /* of the whole group, and of its branches still to come */
    } groups[MAX_NESTING];
    unsigned depth = 0;
    Reach reach = REACH_ALWAYS;
    for (unsigned i = 0; i < source->lexed.count; i++) {
        Directive *directive = &source->lexed.directives[i];
        if (opens_group(directive) && depth == MAX_NESTING) {
            scan_fail(scan, "%s:%u: conditions nested deeper than the limit of %d",
                      source_name(scan, source), directive->line, MAX_NESTING);
            return;
        }
        if (opens_group(directive)) {
            groups[depth].outside = groups[depth].rest = reach;
            depth++;
        }
        if (depth && is_branch(directive)) {
            Reach own = branch_reach(scan, source, directive), *rest = &groups[depth - 1].rest;
            directive->depends = own == REACH_SOMETIMES;
            reach = MIN(*rest, own);
            *rest = MIN(*rest, REACH_ALWAYS - own);
        } else if (depth && directive->kind == D_ENDIF) {
            reach = groups[--depth].outside;
        }
        directive->reach = reach;
    }
}

static void declare_module(Scan *scan, Source *source, const char *name)
{
    GPtrArray *sources = g_hash_table_lookup(scan->modules, name);
    if (!sources)
        g_hash_table_insert(scan->modules, (char *)name, sources = g_ptr_array_new());
    if (!sources->len || sources->pdata[sources->len - 1] != source)
        g_ptr_array_add(sources, source);
}

void source_outline(Scan *scan, Source *source)
{
    if (source->outlined)
        return;
    source_load(scan, source);
    source->outlined = source->plain = true;
    find_reach(scan, source);
    for (unsigned i = 0; i < source->lexed.count; i++) {
        const Directive *directive = &source->lexed.directives[i];
        if (directive->reach == REACH_NEVER)
            continue;
        if (directive->kind == D_DEFINE)
            macro_register(directive->macro);
        else if (directive->kind == D_MODULE && source->input)
            declare_module(scan, source, directive->text);
        else if (is_include(directive))
            source->plain &= directive->reach == REACH_ALWAYS && !is_computed(directive);
    }
}
