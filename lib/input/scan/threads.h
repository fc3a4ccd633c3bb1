/* Sharing numbered jobs among threads. */
#ifndef INCLMAP_SCAN_THREADS_H
#define INCLMAP_SCAN_THREADS_H

#include <stdbool.h>

/* Do the job @number as the thread @thread. False if the jobs after it are no longer needed. */
typedef bool Job(void *data, unsigned thread, unsigned number);

typedef struct {
    Job *job;
    void (*progress)(void *data, unsigned done); /* called by the calling thread alone */
    void *data;
    unsigned count, threads;
} Jobs;

/*
 * Do the jobs, and return the number of the first that failed, or else their count. The calling
 * thread is thread 0, and no other outlives the call. Neighbours tend to go to the same thread.
 */
unsigned run_jobs(const Jobs *jobs);

#endif
