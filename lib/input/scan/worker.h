/* All that one thread keeps from unit to unit. Threads share only sources and what leads to them.
 */
#ifndef INCLMAP_SCAN_WORKER_H
#define INCLMAP_SCAN_WORKER_H

#include "census.h"
#include "links.h"
#include "prelude.h"

/* Why a unit cannot be scanned. */
typedef struct {
    const Source *source; /* NULL if it can */
    unsigned line;        /* or 0 */
    char *cause;
} Failure;

typedef struct {
    Scan *scan;
    Loader *loader;
    Macros *macros;
    Expander *expander;
    Scripts *scripts;
    Memos *memos;
    Preludes *preludes;
    Census *census;
    Trail *trail;
    Links *links;
    GPtrArray *entered; /* the project's Instances that this run has entered, with all_branches */
    Failure failure;
} Worker;

Worker *worker_new(Scan *scan);
void worker_free(Worker *worker);

/* Begin a run of a unit with @config, as yet without any macro. */
void worker_begin(Worker *worker, const Config *config);

/* Keep the first failure of this run. Returns false. */
bool worker_fail(Worker *worker, const Source *source, unsigned line, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Fail with the trouble that @source has. */
bool worker_refuse(Worker *worker, const Source *source);

/* Note that this run enters @instance: if @for_sure, as MET_FOR_SURE. False after a failure. */
static inline bool worker_enter(Worker *worker, Instance *instance, bool for_sure)
{
    if (!instance->script && !instance_load(worker->links, instance))
        return worker_refuse(worker, instance->found.place.source);
    unsigned met = instance->found.system ? MET_IN_SYSTEM : MET_IN_PROJECT;
    trail_enter(worker->trail, &instance->script->visit, met | (for_sure ? MET_FOR_SURE : 0));
    if (worker->entered && instance->run != worker->trail->run && !instance->found.system) {
        instance->run = worker->trail->run;
        g_ptr_array_add(worker->entered, instance);
    }
    return true;
}

#endif
