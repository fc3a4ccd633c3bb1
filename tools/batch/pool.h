/* Worker processes. Graphviz is not thread-safe, and may crash or never finish. */
#ifndef INCLMAP_POOL_H
#define INCLMAP_POOL_H

#include "tool.h"

enum { POOL_LOST = -1 };

typedef struct {
    unsigned workers;
    double timeout; /* seconds for each task; 0 for none */
    void *context;
    /*
     * In a worker: do a task, and return its outcome and perhaps a message, which the pool frees.
     */
    int (*work)(void *context, unsigned task, char **message);
    /* In the caller: a task is over. POOL_LOST means it crashed or timed out, as @message says. */
    void (*done)(void *context, unsigned task, int outcome, const char *message);
} Pool;

/* Run tasks 0 to @count - 1, starting them in that order. No worker outlives the caller. */
void pool_run(const Pool *pool, unsigned count);

#endif
