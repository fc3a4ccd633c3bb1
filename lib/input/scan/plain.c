/*
 * Following includes without macros. Most files include the same whatever is defined; a unit that
 * reaches only such files needs no preprocessing, and each of them is visited once for all units.
 */
#include "plain.h"

/* The project file that @include goes on into, or NULL. */
static Instance *file_below(const Directive *include, Target target)
{
    return target.outcome == FOUND_FILE && include->kind != D_IMPORT_MODULE ? target.instance
                                                                            : NULL;
}

/* Extend @found by all that is below it and not settled. False at a file that is not plain. */
static bool collect(Scan *scan, GPtrArray *found)
{
    for (unsigned i = 0; i < found->len; i++) {
        Instance *instance = found->pdata[i];
        Source *source = instance->place.source;
        source_outline(scan, source);
        if (!source->plain)
            return false;
        for (unsigned j = 0; j < source->lexed.count; j++) {
            const Directive *include = &source->lexed.directives[j];
            if (!is_include(include) || include->reach == REACH_NEVER)
                continue;
            Instance *below = file_below(include, instance_target(scan, instance, include));
            if (below && !below->settled && below->walk != scan->runs) {
                below->walk = scan->runs;
                g_ptr_array_add(found, below);
            }
        }
    }
    return true;
}

/* A guard that something else defines too is a real condition. */
static bool guards_are_private(const GPtrArray *instances)
{
    for (unsigned i = 0; i < instances->len; i++) {
        const Symbol *guard = ((const Instance *)instances->pdata[i])->place.source->guard;
        if (guard && guard->definitions && guard->definitions->other)
            return false;
    }
    return true;
}

bool settle_plain(Scan *scan, Instance *root, bool reaches)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    root->walk = ++scan->runs;
    g_ptr_array_add(found, root);
    if (!collect(scan, found) || !guards_are_private(found))
        return false;
    for (unsigned i = 0; i < found->len; i++) {
        Instance *instance = found->pdata[i];
        Source *source = instance->place.source;
        instance->settled = true;
        source->reached |= reaches;
        for (unsigned j = 0; j < source->lexed.count; j++) {
            Directive *include = &source->lexed.directives[j];
            if (is_include(include) && include->reach != REACH_NEVER)
                record_edge(scan, instance, include, include->text,
                            instance_target(scan, instance, include), SEEN_ACTIVE);
        }
    }
    return true;
}

bool record_alternatives(Scan *scan, Instance *from, Directive *include, Seen seen)
{
    const Symbol *name = symbol_of(scan->macros, include->text, strlen(include->text));
    bool any = false;
    for (const Macro *macro = name->definitions; macro; macro = macro->other) {
        const char *header = macro->text + strspn(macro->text, " \t");
        if (*header != '<' && *header != '"')
            continue;
        Target target = find_header(scan, from, header, include->kind == D_INCLUDE_NEXT);
        record_edge(scan, from, include, header, target, seen);
        any = true;
    }
    return any;
}

static void visit(GPtrArray *waiting, Instance *instance)
{
    if (instance && !instance->spread) {
        instance->spread = true;
        g_ptr_array_add(waiting, instance);
    }
}

static void spread_computed(Scan *scan, Instance *from, Directive *include, GPtrArray *waiting)
{
    record_alternatives(scan, from, include, SEEN_INACTIVE);
    for (const Edge *edge = include->edges; edge; edge = edge->next)
        if (edge->to)
            visit(waiting, file_below(include, find_header(scan, from, edge->operand,
                                                           include->kind == D_INCLUDE_NEXT)));
}

void spread_branches(Scan *scan, Instance *root)
{
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    visit(waiting, root);
    for (unsigned i = 0; i < waiting->len; i++) {
        Instance *instance = waiting->pdata[i];
        Source *source = instance->place.source;
        source_outline(scan, source);
        for (unsigned j = 0; j < source->lexed.count; j++) {
            Directive *include = &source->lexed.directives[j];
            if (!is_include(include) || include->reach == REACH_NEVER)
                continue;
            if (is_computed(include)) {
                spread_computed(scan, instance, include, waiting);
                continue;
            }
            Target target = instance_target(scan, instance, include);
            record_edge(scan, instance, include, include->text, target, SEEN_INACTIVE);
            visit(waiting, file_below(include, target));
        }
    }
}
