#include "links.h"

/* One of the names that a computed include has had. */
typedef struct {
    const Lead *slot;
    const char *operand;
    Lead lead;
} Computed;

static guint hash_instance(const void *key)
{
    return (guint)pair_hash(0, (uintptr_t)((const Instance *)key)->found.place.source);
}

static gboolean same_instance(const void *left, const void *right)
{
    const Found *a = &((const Instance *)left)->found, *b = &((const Instance *)right)->found;
    return a->place.source == b->place.source && a->place.folder == b->place.folder &&
           a->next == b->next && a->system == b->system;
}

static guint hash_computed(const void *key)
{
    const Computed *computed = key;
    return (guint)pair_hash((uintptr_t)computed->slot, (uintptr_t)computed->operand);
}

static gboolean same_computed(const void *left, const void *right)
{
    const Computed *a = left, *b = right;
    return a->slot == b->slot && a->operand == b->operand;
}

static void leads_free(void *leads)
{
    g_array_unref(leads);
}

Links *links_new(Scan *scan, Scripts *scripts, Trail *trail)
{
    Links *links = g_new(Links, 1);
    *links =
        (Links){scan, scripts, trail, .instances = g_hash_table_new(hash_instance, same_instance),
                .computed = g_hash_table_new(hash_computed, same_computed)};
    for (size_t i = 0; i < 2; i++) {
        links->general[i] = g_hash_table_new(g_str_hash, g_str_equal);
        links->alternatives[i] = g_hash_table_new_full(NULL, NULL, NULL, leads_free);
    }
    return links;
}

static void clear_tables(Links *links, void (*clear)(GHashTable *))
{
    GHashTable *tables[] = {links->instances,  links->computed,        links->general[0],
                            links->general[1], links->alternatives[0], links->alternatives[1]};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        clear(tables[i]);
    arena_clear(&links->arena);
}

void links_free(Links *links)
{
    clear_tables(links, g_hash_table_unref);
    g_free(links);
}

void links_use(Links *links, const Search *search)
{
    if (search != links->search)
        clear_tables(links, g_hash_table_remove_all);
    links->search = search;
}

Instance *instance_for(Links *links, Target target)
{
    if (!target.found.place.source)
        return NULL;
    Instance key = {.found = target.found};
    Instance *instance = g_hash_table_lookup(links->instances, &key);
    if (!instance) {
        *(instance = arena_new(&links->arena, Instance, 1)) = key;
        g_hash_table_add(links->instances, instance);
    }
    return instance;
}

bool instance_load(Links *links, Instance *instance)
{
    Source *source = instance->found.place.source;
    if (!instance->script && (instance->script = script_for(links->scripts, source)))
        instance->leads = arena_new(&links->arena, Lead, source->outline.include_count);
    return instance->script;
}

/* The file that @operand leads to from @from, or else NULL and in *@outcome why not. */
static Instance *find_instance(Links *links, const Instance *from, DirectiveKind kind,
                               const char *operand, Outcome *outcome)
{
    GHashTable *general = links->general[from->found.system];
    Instance *to = kind == D_INCLUDE_NEXT ? NULL : g_hash_table_lookup(general, operand);
    if (to) {
        *outcome = to->found.system ? FOUND_SYSTEM : FOUND_FILE;
        return to;
    }
    Target target = find_target(links->scan, links->search, &from->found, kind, operand);
    to = instance_for(links, target);
    if (target.general)
        g_hash_table_insert(general, (char *)operand, to);
    *outcome = target.outcome;
    return to;
}

static Lead find_lead(Links *links, const Instance *from, unsigned position, const char *operand)
{
    const Source *source = from->found.place.source;
    DirectiveKind kind = source->outline.directives[position].kind;
    Outcome outcome;
    Instance *to = find_instance(links, from, kind, operand, &outcome);
    Edge edge = {.position = position,
                 .from = source,
                 .to = to ? to->found.place.source : NULL,
                 .operand = operand,
                 .origin = ORIGIN_WRITTEN,
                 .outcome = (uint8_t)outcome,
                 .seen = SEEN_ACTIVE};
    /* A module's macros do not reach its importers, so it is not read. */
    return (Lead){kind == D_IMPORT_MODULE ? NULL : to, trail_edge(links->trail, edge)};
}

Lead lead_of(Links *links, Instance *from, unsigned position, const char *operand)
{
    const Directive *include = &from->found.place.source->outline.directives[position];
    Lead *slot = &from->leads[include->ordinal];
    if (slot->edge && slot->edge->operand == operand)
        return *slot;
    if (!is_computed(include))
        return *slot = find_lead(links, from, position, operand);
    Computed key = {slot, .operand = operand};
    Computed *computed = g_hash_table_lookup(links->computed, &key);
    if (!computed) {
        key.lead = find_lead(links, from, position, operand);
        *(computed = arena_new(&links->arena, Computed, 1)) = key;
        g_hash_table_add(links->computed, computed);
    }
    return *slot = computed->lead;
}

void take_edge(Links *links, const Instance *from, Edge *edge, Seen seen)
{
    const Directive *include = &edge->from->outline.directives[edge->position];
    if (include->kind >= D_IMPORT_HEADER && !links->search->cxx)
        return;
    trail_take(links->trail, &from->script->visit, edge_as(links->trail, edge, seen));
}
