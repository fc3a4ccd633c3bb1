/*
 * Most files include the same whatever is defined. If only the union of the edges is wanted, a unit
 * that reaches only such files needs no preprocessing, and each is visited once for all units.
 */
#include "plain.h"

static const Outline *outline_at(const Instance *instance)
{
    return &instance->found.place.source->outline;
}

static bool may_include(const Outline *outline, unsigned position)
{
    return is_include(&outline->directives[position]) &&
           outline->facts[position].certainty != READ_NEVER;
}

static Lead written_lead(Worker *worker, Instance *from, unsigned position)
{
    return lead_of(worker->links, from, position, outline_at(from)->directives[position].text);
}

static bool leads_into_project(Lead lead)
{
    return lead.to && !lead.to->found.system;
}

/* A guard that something else defines too is a real condition. */
static bool is_plain(Worker *worker, Instance *instance)
{
    if (!instance_load(worker->links, instance) || !outline_at(instance)->plain)
        return false;
    const Symbol *guard = instance->script->guard;
    return !guard || !census_exceeds(worker->census, guard, 1);
}

/* Extend @found by all that is below it and not settled. False at a file that is not plain. */
static bool collect(Worker *worker, GPtrArray *found)
{
    unsigned run = worker->trail->run;
    for (unsigned i = 0; i < found->len; i++) {
        Instance *instance = found->pdata[i];
        const Outline *outline = outline_at(instance);
        for (unsigned j = 0; j < outline->count; j++) {
            Lead lead = may_include(outline, j) ? written_lead(worker, instance, j) : (Lead){0};
            if (!leads_into_project(lead) || lead.to->settled || lead.to->walk == run)
                continue;
            if (!is_plain(worker, lead.to))
                return false;
            lead.to->walk = run;
            g_ptr_array_add(found, lead.to);
        }
    }
    return true;
}

bool settle_plain(Worker *worker, Instance *root, bool compiled)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    root->walk = worker->trail->run;
    g_ptr_array_add(found, root);
    if (!is_plain(worker, root) || !collect(worker, found))
        return false;
    for (unsigned i = 0; i < found->len; i++) {
        Instance *instance = found->pdata[i];
        const Outline *outline = outline_at(instance);
        instance->settled = true;
        worker_enter(worker, instance, compiled);
        for (unsigned j = 0; j < outline->count; j++)
            if (may_include(outline, j))
                take_edge(worker->links, instance, written_lead(worker, instance, j).edge,
                          SEEN_ACTIVE);
    }
    return true;
}

/* An inactive include goes on, into Worker.entered. */
static void take(Worker *worker, const Instance *from, Lead lead, Seen seen)
{
    take_edge(worker->links, from, lead.edge, seen);
    if (seen == SEEN_INACTIVE && leads_into_project(lead))
        worker_enter(worker, lead.to, false);
}

/* The Leads of the names that the macro at @position is defined as, with edges as @seen. */
static GArray *find_alternatives(Worker *worker, Instance *from, unsigned position, Seen seen)
{
    const char *operand = outline_at(from)->directives[position].text;
    const Symbol *name = symbol_of(worker->macros, operand, strlen(operand));
    g_autoptr(GPtrArray) texts = census_headers(worker->census, name);
    GArray *leads = g_array_new(false, false, sizeof(Lead));
    for (unsigned i = 0; i < texts->len; i++) {
        const char *header =
            symbol_of(worker->macros, texts->pdata[i], strlen(texts->pdata[i]))->text;
        Lead lead = lead_of(worker->links, from, position, header);
        lead.edge = edge_as(worker->trail, lead.edge, seen);
        g_array_append_val(leads, lead);
    }
    return leads;
}

bool take_alternatives(Worker *worker, Instance *from, unsigned position, Seen seen)
{
    GHashTable *known = worker->links->alternatives[seen == SEEN_UNDECIDED];
    Lead *slot = &from->leads[outline_at(from)->directives[position].ordinal];
    GArray *leads = g_hash_table_lookup(known, slot);
    if (!leads)
        g_hash_table_insert(known, slot, leads = find_alternatives(worker, from, position, seen));
    for (unsigned i = 0; i < leads->len; i++)
        take(worker, from, g_array_index(leads, Lead, i), seen);
    return leads->len;
}

void spread_branches(Worker *worker)
{
    for (unsigned i = 0; i < worker->entered->len && !worker->failure.source; i++) {
        Instance *instance = worker->entered->pdata[i];
        const Outline *outline = outline_at(instance);
        /* For the union of the edges, once is enough. */
        if (instance->spread && !worker->scan->detail)
            continue;
        instance->spread = true;
        for (unsigned j = 0; j < outline->count; j++) {
            if (may_include(outline, j) && is_computed(&outline->directives[j]))
                take_alternatives(worker, instance, j, SEEN_INACTIVE);
            else if (may_include(outline, j))
                take(worker, instance, written_lead(worker, instance, j), SEEN_INACTIVE);
        }
    }
}
