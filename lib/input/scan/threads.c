#include "threads.h"

#include <stdatomic.h>

#include <glib.h>

/* With fewer jobs than this for each, threads cost more than they gain. */
enum { JOBS_PER_THREAD = 8 };

/* A thread takes a part of what is left, so that the shares shrink and all end together. */
enum { SHARES_PER_THREAD = 8, MAX_SHARE = 256 };

typedef struct {
    const Jobs *jobs;
    unsigned threads;
    atomic_uint started, next, done, end;
} Queue;

static void lower(atomic_uint *value, unsigned limit)
{
    for (unsigned seen = *value; limit < seen;)
        if (atomic_compare_exchange_weak(value, &seen, limit))
            break;
}

static void take_jobs(Queue *queue, unsigned thread)
{
    const Jobs *jobs = queue->jobs;
    for (unsigned next; (next = queue->next) < queue->end;) {
        unsigned share = (jobs->count - next) / (queue->threads * SHARES_PER_THREAD);
        share = CLAMP(share, 1, MAX_SHARE);
        unsigned first = atomic_fetch_add(&queue->next, share);
        for (unsigned number = first; number < first + share && number < queue->end; number++) {
            if (!jobs->job(jobs->data, thread, number))
                lower(&queue->end, number);
            if (!thread)
                jobs->progress(jobs->data, queue->done + number - first + 1);
        }
        queue->done += MIN(share, jobs->count - MIN(first, jobs->count));
    }
}

static void *help(void *data)
{
    Queue *queue = data;
    take_jobs(queue, ++queue->started);
    return NULL;
}

unsigned run_jobs(const Jobs *jobs)
{
    Queue queue = {jobs, MIN(jobs->threads, jobs->count / JOBS_PER_THREAD + 1), .end = jobs->count};
    g_autoptr(GPtrArray) helpers = g_ptr_array_new();
    /* If the system gives fewer threads, those that there are do it all. */
    for (unsigned i = 1; i < queue.threads; i++) {
        GThread *helper = g_thread_try_new("scan", help, &queue, NULL);
        if (helper)
            g_ptr_array_add(helpers, helper);
    }
    take_jobs(&queue, 0);
    for (unsigned i = 0; i < helpers->len; i++)
        g_thread_join(helpers->pdata[i]);
    return queue.end;
}
