#include "ahead.h"

/* A walk that finds fewer files is over before a thread could help. */
enum { FEW_FILES = 100 };

typedef struct Ahead {
    Loader *loader;
    GAsyncQueue *queue; /* of Sources; the Ahead itself ends it */
    GThread *thread;    /* NULL if the system gave none */
} Ahead;

static void *read_queue(void *data)
{
    Ahead *ahead = data;
    for (void *source; (source = g_async_queue_pop(ahead->queue)) != ahead;)
        source_preload(ahead->loader, source);
    return NULL;
}

void read_ahead(Scan *scan, Source *source)
{
    if (scan->jobs < 2 || scan->files_only || scan->units->len < FEW_FILES)
        return;
    if (!scan->ahead) {
        scan->ahead = g_new(Ahead, 1);
        *scan->ahead = (Ahead){loader_new(scan), g_async_queue_new(), NULL};
        scan->ahead->thread = g_thread_try_new("scan", read_queue, scan->ahead, NULL);
    }
    g_async_queue_push(scan->ahead->queue, source);
}

void stop_reading_ahead(Scan *scan)
{
    g_autofree Ahead *ahead = g_steal_pointer(&scan->ahead);
    if (!ahead)
        return;
    g_async_queue_push_front(ahead->queue, ahead);
    if (ahead->thread)
        g_thread_join(ahead->thread);
    g_async_queue_unref(ahead->queue);
    loader_free(ahead->loader);
}
