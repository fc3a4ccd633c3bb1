#include "worker.h"

Worker *worker_new(Scan *scan)
{
    Worker *worker = g_new0(Worker, 1);
    worker->scan = scan;
    worker->loader = loader_new(scan);
    worker->macros = macros_new();
    worker->expander = expander_new(worker->macros);
    worker->trail = trail_new();
    worker->scripts = scripts_new(scan, worker->loader, worker->macros, worker->trail);
    worker->memos = memos_new();
    worker->preludes = preludes_new(worker->macros);
    worker->census = census_new(scan);
    worker->links = links_new(scan, worker->scripts, worker->trail);
    worker->entered = scan->all_branches ? g_ptr_array_new() : NULL;
    return worker;
}

void worker_free(Worker *worker)
{
    if (!worker)
        return;
    g_free(worker->failure.cause);
    g_clear_pointer(&worker->entered, g_ptr_array_unref);
    links_free(worker->links);
    trail_free(worker->trail);
    census_free(worker->census);
    preludes_free(worker->preludes);
    memos_free(worker->memos);
    scripts_free(worker->scripts);
    expander_free(worker->expander);
    macros_free(worker->macros);
    loader_free(worker->loader);
    g_free(worker);
}

void worker_begin(Worker *worker, const Config *config)
{
    g_free(worker->failure.cause);
    worker->failure = (Failure){0};
    if (worker->entered)
        g_ptr_array_set_size(worker->entered, 0);
    scripts_begin(worker->scripts);
    links_use(worker->links, config->search);
    trail_begin(worker->trail);
}

bool worker_fail(Worker *worker, const Source *source, unsigned line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!worker->failure.source)
        worker->failure = (Failure){source, line, g_strdup_vprintf(format, arguments)};
    va_end(arguments);
    return false;
}

bool worker_refuse(Worker *worker, const Source *source)
{
    return worker_fail(worker, source, source->outline.too_deep_line, "%s", source->trouble);
}
