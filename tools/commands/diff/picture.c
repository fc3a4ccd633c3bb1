#include "picture.h"

#include <stdlib.h>

#include "batch/batch.h"
#include "cli/output.h"

enum { TIMEOUT_SECONDS = 300 };

static JobResult draw_job(Batch *batch, const Job *job, G_GNUC_UNUSED const char *dot, char **error)
{
    return batch_update_outputs(batch, job, inclmap_graph_dot(job->data), error);
}

bool draw_diff(const inclmap_diff *diff, Project *const sides[2], const char *path)
{
    const BatchSettings settings = {
        .workers = 1, .shards = 1, .timeout = TIMEOUT_SECONDS, .quiet = true};
    char *error;
    g_autoptr(Folder) folder = folder_open(path, "diff", batch_folder_flags(&settings), &error);
    if (!folder)
        return !report_failure(error);
    project_protect_inputs(sides[0], folder);
    project_protect_inputs(sides[1], folder);

    inclmap_graph *graph = inclmap_diff_graph(diff, sides[1]->options);
    g_autoptr(Batch) batch = batch_new(&settings, sides[1]->index, sides[1]->options, folder);
    batch_add(batch, (Job){.name = g_strdup("diff"),
                           .title = "the picture",
                           .outputs = {{batch_png_format(batch), g_strdup("diff.png")},
                                       {"map", g_strdup("diff.map")},
                                       {"svg", g_strdup("diff.svg")}},
                           .output_count = 3,
                           .data = graph});
    batch_run(batch, draw_job);
    inclmap_graph_free(graph);
    return batch_finish(batch) == EXIT_SUCCESS;
}
