#include "schedule.h"

#include "base.h"
#include "standard.h"
#include "threads.h"
#include "unit.h"

/* The units are scanned again if that has taught us something; each round may uncover more. */
enum { MAX_ROUNDS = 8 };

/* A unit to scan. */
typedef struct {
    unsigned unit;    /* its position in Scan.units */
    unsigned search;  /* the position of the first task that has its search path */
    unsigned members; /* how many units it stands for: those of its batch, or itself */
} Task;

typedef struct {
    Scan *scan;
    Findings findings;
    const char *stage;
    GArray *tasks;
    unsigned *failed; /* by thread: the job that its worker failed in, plus 1 */
} Schedule;

static Unit *unit_at(const Scan *scan, unsigned position)
{
    return &g_array_index(scan->units, Unit, position);
}

/* By path; for one file, a database's entries come first. */
static int compare_units(const void *left, const void *right)
{
    const Unit *a = left, *b = right;
    int order = strcmp(a->place.source->path, b->place.source->path);
    if (!order)
        order = (a->flags == NULL) - (b->flags == NULL);
    return order ? order : strcmp(a->place.folder, b->place.folder);
}

/* Keep each file's database entries or, if it has none, one unit. */
void order_units(Scan *scan)
{
    g_array_sort(scan->units, compare_units);
    unsigned kept = 0;
    for (unsigned i = 0; i < scan->units->len; i++) {
        Unit unit = *unit_at(scan, i);
        Source *source = unit.place.source;
        if (unit.flags || !source->input)
            *unit_at(scan, kept++) = unit;
        source->input = source->own = source->in_project = true;
    }
    g_array_set_size(scan->units, kept);
}

/* Whether @outline always includes a header such as <vector>. */
static bool looks_like_cxx(const Outline *outline)
{
    for (unsigned i = 0; i < outline->count; i++) {
        const Directive *include = &outline->directives[i];
        if (include->kind != D_INCLUDE || outline->facts[i].certainty != READ_ALWAYS ||
            *include->text != '<' || strchr(include->text, '.'))
            continue;
        g_autofree char *name = g_strndup(include->text + 1, strcspn(include->text + 1, ">"));
        if (is_standard_header(name))
            return true;
    }
    return false;
}

/* Give each `.h` file the language of most of the project. */
static void settle_languages(Scan *scan)
{
    int lead = 0;
    for (unsigned i = 0; i < scan->units->len; i++) {
        Unit *unit = unit_at(scan, i);
        if (unit->language == LANG_NONE || unit->language == LANG_ANY)
            unit->language = looks_like_cxx(&unit->place.source->outline) ? LANG_CXX : LANG_ANY;
        if (unit->language != LANG_ANY && unit->language != LANG_ASM)
            lead += is_cxx(unit->language) ? 1 : -1;
    }
    for (unsigned i = 0; i < scan->units->len; i++) {
        Unit *unit = unit_at(scan, i);
        if (unit->language == LANG_ANY)
            unit->language = lead > 0 ? LANG_CXX : LANG_C;
    }
}

static void declare_modules(Scan *scan, Source *source)
{
    const Outline *outline = &source->outline;
    for (unsigned i = 0; i < outline->count; i++) {
        const Directive *directive = &outline->directives[i];
        if (directive->kind != D_MODULE || outline->facts[i].certainty == READ_NEVER)
            continue;
        GPtrArray *sources = g_hash_table_lookup(scan->modules, directive->text);
        if (!sources)
            g_hash_table_insert(scan->modules, (char *)directive->text,
                                sources = g_ptr_array_new());
        if (!sources->len || sources->pdata[sources->len - 1] != source)
            g_ptr_array_add(sources, source);
    }
}

static Worker *worker_at(Schedule *schedule, unsigned thread)
{
    void **worker = &schedule->findings.workers->pdata[thread];
    return *worker ? *worker : (*worker = worker_new(schedule->scan));
}

static void show_progress(void *data, unsigned done)
{
    const Schedule *schedule = data;
    const Scan *scan = schedule->scan;
    if (scan->progress)
        scan->progress(scan->progress_data, schedule->stage, done,
                       schedule->tasks ? schedule->tasks->len : scan->units->len);
}

/* Do @job for each task, or else each unit. Of several failures, that of the first job is told. */
static void run_stage(Schedule *schedule, const char *stage, Job *job)
{
    Scan *scan = schedule->scan;
    const GPtrArray *workers = schedule->findings.workers;
    schedule->stage = stage;
    Jobs jobs = {job, show_progress, schedule,
                 schedule->tasks ? schedule->tasks->len : scan->units->len, workers->len};
    unsigned end = run_jobs(&jobs);
    for (unsigned i = 0; end < jobs.count && i < workers->len; i++) {
        if (schedule->failed[i] != end + 1)
            continue;
        const Failure *failure = &((const Worker *)workers->pdata[i])->failure;
        const char *name = source_name(scan, failure->source);
        if (failure->line)
            scan_fail(scan, "%s:%u: %s", name, failure->line, failure->cause);
        else
            scan_fail(scan, "%s: %s", name, failure->cause);
    }
}

static bool load_job(void *data, unsigned thread, unsigned number)
{
    Schedule *schedule = data;
    Worker *worker = worker_at(schedule, thread);
    Source *source = unit_at(schedule->scan, number)->place.source;
    if (source_load(worker->loader, source))
        return true;
    schedule->failed[thread] = number + 1;
    return worker_refuse(worker, source);
}

static bool unit_job(void *data, unsigned thread, unsigned number)
{
    Schedule *schedule = data;
    Worker *worker = worker_at(schedule, thread);
    Task task = g_array_index(schedule->tasks, Task, number);
    if (!scan_unit(worker, unit_at(schedule->scan, task.unit))) {
        schedule->failed[thread] = number + 1;
        return false;
    }
    Path *paths = schedule->findings.paths;
    trail_keep(worker->trail, paths ? &paths[task.unit] : NULL, task.members);
    return true;
}

static int compare_tasks(const void *left, const void *right)
{
    const Task *a = left, *b = right;
    return (a->search > b->search) - (a->search < b->search);
}

/* The position that @table has for @key, which becomes @position if it has none. */
static unsigned first_position(GHashTable *table, const void *key, unsigned position)
{
    void *known;
    if (g_hash_table_lookup_extended(table, key, NULL, &known))
        return GPOINTER_TO_UINT(known);
    g_hash_table_insert(table, (void *)key, GUINT_TO_POINTER(position));
    return position;
}

/*
 * Give a config to the compiled units or else to the @headers that those do not read, and make
 * their tasks. Those of one search path come together, as a thread remembers only its latest.
 */
static GArray *plan_tasks(Scan *scan, bool headers)
{
    GArray *tasks = g_array_new(false, false, sizeof(Task));
    g_autoptr(GHashTable) firsts = g_hash_table_new(NULL, NULL); /* by search, and by batch */
    for (unsigned i = 0; i < scan->units->len && !scan->error; i++) {
        Unit *unit = unit_at(scan, i);
        if (unit->header != headers || (headers && unit->place.source->met & MET_FOR_SURE))
            continue;
        unit->config = config_for(scan, unit->language, unit->flags, unit->guesses);
        flagged_add(scan->flagged, unit->config);
        unsigned task = unit->batch ? first_position(firsts, unit->batch, tasks->len) : tasks->len;
        if (task == tasks->len)
            g_array_append_val(tasks,
                               ((Task){i, first_position(firsts, unit->config->search, task), 0}));
        g_array_index(tasks, Task, task).members++;
    }
    g_array_sort(tasks, compare_tasks);
    return tasks;
}

/* The first unit of a batch was scanned for them all. */
static void share_paths(const Scan *scan, Path *paths)
{
    g_autoptr(GHashTable) firsts = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; paths && i < scan->units->len; i++)
        if (unit_at(scan, i)->batch)
            paths[i] = paths[first_position(firsts, unit_at(scan, i)->batch, i)];
}

static void run_round(Schedule *schedule)
{
    Scan *scan = schedule->scan;
    for (unsigned i = 0; i < scan->units->len; i++)
        unit_at(scan, i)->config = NULL;
    for (unsigned headers = 0; headers < 2 && !scan->error; headers++) {
        schedule->tasks = plan_tasks(scan, headers);
        if (!scan->error)
            run_stage(schedule, headers ? "headers" : "units", unit_job);
        g_clear_pointer(&schedule->tasks, g_array_unref);
    }
    share_paths(scan, schedule->findings.paths);
}

/* Take in which files have turned out to be the project's. Whether a result rests on the opposite.
 */
static bool has_learnt(const Schedule *schedule)
{
    bool grown = false, wrong = false;
    GHashTableIter sources;
    g_hash_table_iter_init(&sources, schedule->scan->sources);
    for (void *value; g_hash_table_iter_next(&sources, NULL, &value);) {
        Source *source = value;
        unsigned met = atomic_exchange(&source->met, 0);
        if (source->in_project || !(met & MET_IN_PROJECT))
            continue;
        source->in_project = grown = true;
        wrong |= (met & MET_IN_SYSTEM) != 0;
    }
    const GPtrArray *workers = schedule->findings.workers;
    for (unsigned i = 0; grown && !wrong && i < workers->len; i++)
        wrong = workers->pdata[i] && census_is_stale(((Worker *)workers->pdata[i])->census);
    return wrong;
}

static void dismiss(GPtrArray *workers)
{
    for (unsigned i = 0; i < workers->len; i++)
        worker_free(g_steal_pointer(&workers->pdata[i]));
}

Findings scan_units(Scan *scan)
{
    unsigned threads = scan->jobs;
    g_autofree unsigned *failed = g_new0(unsigned, threads);
    Schedule schedule = {scan,
                         {g_ptr_array_new(), scan->detail ? g_new0(Path, scan->units->len) : NULL},
                         .failed = failed};
    g_ptr_array_set_size(schedule.findings.workers, (int)threads);
    run_stage(&schedule, "files", load_job);
    if (scan->error)
        return schedule.findings;
    for (unsigned i = 0; i < scan->units->len; i++)
        declare_modules(scan, unit_at(scan, i)->place.source);
    borrow_flags(scan);
    settle_languages(scan);
    run_round(&schedule);
    for (unsigned round = 1; !scan->error && has_learnt(&schedule) && round < MAX_ROUNDS; round++) {
        dismiss(schedule.findings.workers);
        run_round(&schedule);
    }
    return schedule.findings;
}

void findings_clear(Findings *findings)
{
    dismiss(findings->workers);
    g_ptr_array_unref(findings->workers);
    g_free(findings->paths);
}
