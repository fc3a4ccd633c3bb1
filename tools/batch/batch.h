/* Drawing many graphs in worker processes, through the cache. */
#ifndef INCLMAP_BATCH_H
#define INCLMAP_BATCH_H

#include "inclmap.h"
#include "store/digest.h"
#include "store/folder.h"

typedef struct {
    unsigned workers;
    unsigned shard, shards; /* do only this share of the jobs; shard counts from 0 */
    double timeout;         /* seconds for one graph; 0 for no limit */
    bool check;             /* write nothing, and count what would change */
    bool no_cache;
    bool lossless; /* pictures keep dot's exact pixels */
    bool quiet;    /* no progress, warnings or summary */
} BatchSettings;

/* One graph of an index. */
typedef struct {
    const char *root;
    inclmap_direction direction;
} Choice;

/* Whether its root is a folder, which has one graph. */
bool choice_is_folder(Choice choice);

enum { MAX_OUTPUTS = 5 };

typedef struct {
    const char *format; /* one of inclmap_drawing_render(); "dot"; or "html", if last and the first
                           is a PNG */
    char *path;         /* below the output folder; the batch frees it */
} Output;

typedef struct {
    char *name;           /* unique in the batch; the batch frees it */
    Choice choice;        /* a graph of the project, or */
    const char *dot_file; /* a DOT file, or */
    const char *title;    /* what messages call a job that makes its own graphs, */
    size_t cost;          /* and its estimate, on the scale of inclmap_graph_cost() */
    Output outputs[MAX_OUTPUTS];
    unsigned output_count;
    void *data; /* the command's own */
} Job;

typedef struct Batch Batch;

/* How to open the folder for a batch with these settings. */
FolderFlags batch_folder_flags(const BatchSettings *settings);

/* Outputs go to @folder. It, @index and @options must outlive the batch. */
Batch *batch_new(const BatchSettings *settings, inclmap_index *index,
                 const inclmap_options *options, Folder *folder);
void batch_free(Batch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Batch, batch_free)

/* The format for pictures of include graphs: "png-palette", or "png" with --lossless. */
const char *batch_png_format(const Batch *batch);

/* What the summary counts, in the singular; "graph" at first. */
void batch_set_noun(Batch *batch, const char *noun);

void batch_add(Batch *batch, Job job);

typedef enum { JOB_CURRENT, JOB_CHANGED, JOB_FAILED } JobResult;

/*
 * Does one job in a worker, given its DOT text, or NULL if it makes its own graphs. JOB_FAILED
 * comes with *@error. Under --check, it writes nothing and JOB_CHANGED means that it would.
 */
typedef JobResult JobFunction(Batch *batch, const Job *job, const char *dot, char **error);

/* The usual JobFunction: bring the job's outputs up to date, as one record of the folder. */
JobFunction batch_update_outputs;

/*
 * For other JobFunctions: one GBytes for each of the job's outputs, from one layout or the cache.
 */
GPtrArray *batch_draw(Batch *batch, const Job *job, const char *dot, char **error);

/* For other JobFunctions: a digest of all that a drawing of @dot depends on; false if unknown. */
bool batch_key(Batch *batch, const char *dot, Digest *key);

/*
 * Run the jobs, costliest first, with progress on a terminal. Each failure is reported, and the
 * other jobs go on. Two jobs whose outputs differ only in case fail the later one.
 */
void batch_run(Batch *batch, JobFunction *function);

/* What became of the job added at @position. */
JobResult batch_result(const Batch *batch, unsigned position);

/*
 * Print the summary and return the exit status: 1 if a job failed or if, under --check, a job or
 * anything else in the folder would change.
 */
int batch_finish(Batch *batch);

#endif
