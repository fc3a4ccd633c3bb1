/* Drawing many graphs in worker processes, through the cache. */
#ifndef INCLMAP_BATCH_H
#define INCLMAP_BATCH_H

#include "cli/cli.h"
#include "cli/project.h"
#include "store/folder.h"

/* -j, --timeout, --check, --no-cache, --lossless, --quiet; and --shard, for those that take it. */
extern const CliOption batch_options[], shard_options[];

enum { MAX_OUTPUTS = 5 };

typedef struct {
    const char *format; /* one of inclmap_drawing_render(); "dot"; or "html", if last and the first
                           is a PNG */
    char *path;         /* below the output folder; the batch frees it */
} Output;

typedef struct {
    char *name;           /* unique in the batch; the batch frees it */
    Choice choice;        /* a graph of the project, or */
    const char *dot_file; /* a DOT file */
    Output outputs[MAX_OUTPUTS];
    unsigned output_count;
    void *data; /* the command's own */
} Job;

typedef struct Batch Batch;

/* How to open the folder, given --check and --shard. It also finds wrong usage of those tables. */
FolderFlags batch_folder_flags(const Cli *cli);

/* Outputs go to @folder. Everything given must outlive the batch. */
Batch *batch_new(const Cli *cli, const Project *project, Folder *folder);
void batch_free(Batch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Batch, batch_free)

/* The format for pictures of include graphs: "png-palette", or "png" with --lossless. */
const char *batch_png_format(const Batch *batch);

void batch_add(Batch *batch, Job job);

typedef enum { JOB_CURRENT, JOB_CHANGED, JOB_FAILED } JobResult;

/*
 * Does one job in a worker, given its DOT text. JOB_FAILED comes with *@error. Under --check, it
 * writes nothing and JOB_CHANGED means that it would.
 */
typedef JobResult JobFunction(Batch *batch, const Job *job, const char *dot, char **error);

/* The usual JobFunction: bring the job's outputs up to date, as one record of the folder. */
JobFunction batch_update_outputs;

/*
 * For other JobFunctions: one GBytes for each of the job's outputs, from one layout or the cache.
 */
GPtrArray *batch_draw(Batch *batch, const Job *job, const char *dot, char **error);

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
