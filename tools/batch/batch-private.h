/* What batch.c, which schedules jobs, shares with job.c, which does them in a worker. */
#ifndef INCLMAP_BATCH_PRIVATE_H
#define INCLMAP_BATCH_PRIVATE_H

#include "batch.h"
#include "draw.h"
#include "progress.h"

typedef struct {
    Job job;
    size_t cost;
    JobResult result;
} Entry;

struct Batch {
    BatchSettings settings;
    inclmap_index *index;
    const inclmap_options *options;
    Folder *folder;
    const char *noun;
    GArray *entries;  /* Entry, as added */
    GPtrArray *queue; /* this shard's, costliest first */
    JobFunction *function;
    Progress progress;
    unsigned counts[JOB_FAILED + 1];
    gint64 started;
    inclmap_graph *graph; /* in a worker: that of the job at hand, or NULL */
    Drawer *drawer;       /* made in each worker */
};

/* What a job is called in messages. */
char *job_title(const Job *job);

size_t job_cost(const Batch *batch, const Job *job);

/* In a worker: make the job's DOT text and call the batch's function. */
JobResult job_run(Batch *batch, const Job *job, char **error);

#endif
