#include <stdlib.h>
#include <string.h>

#include "batch-private.h"
#include "pool.h"
#include "sizes.h"

FolderFlags batch_folder_flags(const BatchSettings *settings)
{
    return (settings->check ? FOLDER_CHECK : 0) | (settings->shards > 1 ? FOLDER_SHARED : 0) |
           (settings->no_cache ? FOLDER_NO_CACHE : 0);
}

static void clear_entry(void *data)
{
    Job *job = &((Entry *)data)->job;
    g_free(job->name);
    for (unsigned i = 0; i < job->output_count; i++)
        g_free(job->outputs[i].path);
}

Batch *batch_new(const BatchSettings *settings, inclmap_index *index,
                 const inclmap_options *options, Folder *folder)
{
    Batch *batch = g_new(Batch, 1);
    *batch = (Batch){*settings,
                     index,
                     options,
                     folder,
                     .noun = "graph",
                     .entries = g_array_new(false, false, sizeof(Entry)),
                     .queue = g_ptr_array_new(),
                     .started = g_get_monotonic_time()};
    g_array_set_clear_func(batch->entries, clear_entry);
    return batch;
}

void batch_free(Batch *batch)
{
    g_clear_pointer(&batch->drawer, drawer_free);
    g_ptr_array_unref(batch->queue);
    g_array_unref(batch->entries);
    g_free(batch);
}

const char *batch_png_format(const Batch *batch)
{
    return batch->settings.lossless ? "png" : "png-palette";
}

void batch_set_noun(Batch *batch, const char *noun)
{
    batch->noun = noun;
}

void batch_add(Batch *batch, Job job)
{
    g_array_append_val(batch->entries, ((Entry){job, 0, JOB_CURRENT}));
}

JobResult batch_result(const Batch *batch, unsigned position)
{
    return g_array_index(batch->entries, Entry, position).result;
}

static void settle(Batch *batch, Entry *entry, JobResult result, const char *message)
{
    entry->result = result;
    batch->counts[result]++;
    if (result != JOB_FAILED)
        return;
    g_autofree char *title = job_title(&entry->job);
    progress_erase(&batch->progress);
    const char *line = entry->job.dot_file ? strstr(message, " in line ") : NULL;
    char *rest = NULL;
    unsigned long number = line ? strtoul(line + strlen(" in line "), &rest, 10) : 0;
    if (number)
        report("%s:%lu: %.*s%s", title, number, (int)(line - message), message, rest);
    else
        report("%s: %s", title, message);
}

/* The name under which a file system that ignores case and accents' encoding would keep @path. */
static char *folded(const char *path)
{
    if (g_str_is_ascii(path) || !g_utf8_validate(path, -1, NULL))
        return g_ascii_strdown(path, -1);
    g_autofree char *normal = g_utf8_normalize(path, -1, G_NORMALIZE_DEFAULT);
    return g_utf8_casefold(normal, -1);
}

/* Claim the outputs of @entry in @owners, or fail it. */
static bool claim(Batch *batch, GHashTable *owners, Entry *entry)
{
    for (unsigned i = 0; i < entry->job.output_count; i++) {
        char *name = folded(entry->job.outputs[i].path);
        const Job *other = g_hash_table_lookup(owners, name);
        g_hash_table_insert(owners, name, other ? (Job *)other : &entry->job);
        if (!other)
            continue;
        g_autofree char *title = job_title(other);
        g_autofree char *message = g_strdup_printf(
            "%s would collide, at least where case is ignored, with the output of %s",
            entry->job.outputs[i].path, title);
        settle(batch, entry, JOB_FAILED, message);
        return false;
    }
    return true;
}

static int compare_costs(const void *a, const void *b)
{
    const Entry *first = *(Entry *const *)a, *second = *(Entry *const *)b;
    if (first->cost != second->cost)
        return first->cost > second->cost ? -1 : 1;
    return strcmp(first->job.name, second->job.name);
}

/*
 * Keep this shard's part of the queue. Jobs are dealt in order of rough size, to the shards in turn
 * and then back, so that each gets some of every size and none has to make the others' graphs.
 */
static void keep_share(Batch *batch)
{
    GPtrArray *queue = batch->queue;
    g_autoptr(Sizes) sizes = sizes_new(batch->index);
    for (unsigned i = 0; i < queue->len; i++) {
        Entry *entry = queue->pdata[i];
        entry->cost = entry->job.choice.root ? sizes_of(sizes, entry->job.choice)
                                             : job_cost(batch, &entry->job);
    }
    g_ptr_array_sort(queue, compare_costs);
    unsigned shards = batch->settings.shards, kept = 0;
    for (unsigned i = 0; i < queue->len; i++)
        if ((i / shards % 2 ? shards - 1 - i % shards : i % shards) == batch->settings.shard)
            queue->pdata[kept++] = queue->pdata[i];
    g_ptr_array_set_size(queue, (int)kept);
}

/* Queue this shard's jobs, costliest first. Returns their cost. */
static double fill_queue(Batch *batch)
{
    g_autoptr(GHashTable) owners = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (unsigned i = 0; i < batch->entries->len; i++) {
        Entry *entry = &g_array_index(batch->entries, Entry, i);
        /* Another program's folder already holds its names side by side. */
        if (folder_is_foreign(batch->folder) || claim(batch, owners, entry))
            g_ptr_array_add(batch->queue, entry);
    }
    if (batch->settings.shards > 1)
        keep_share(batch);
    double total = 0;
    for (unsigned i = 0; i < batch->queue->len; i++) {
        Entry *entry = batch->queue->pdata[i];
        entry->cost = job_cost(batch, &entry->job);
        total += (double)entry->cost;
    }
    g_ptr_array_sort(batch->queue, compare_costs);
    return total;
}

static int work(void *context, unsigned task, char **message)
{
    Batch *batch = context;
    return (int)job_run(batch, &((Entry *)batch->queue->pdata[task])->job, message);
}

static void done(void *context, unsigned task, int outcome, const char *message)
{
    Batch *batch = context;
    Entry *entry = batch->queue->pdata[task];
    settle(batch, entry, outcome == POOL_LOST ? JOB_FAILED : (JobResult)outcome, message);
    progress_step(&batch->progress, (double)entry->cost, outcome != JOB_CURRENT);
}

void batch_run(Batch *batch, JobFunction *function)
{
    batch->function = function;
    double cost = fill_queue(batch);
    bool wanted = !batch->settings.quiet && !batch->settings.check;
    batch->progress = progress_start(batch->queue->len, cost, wanted);
    pool_run(&(Pool){batch->settings.workers, batch->settings.timeout, batch, work, done},
             batch->queue->len);
    progress_erase(&batch->progress);
}

int batch_finish(Batch *batch)
{
    const unsigned *counts = batch->counts;
    bool check = batch->settings.check;
    unsigned total = counts[JOB_CURRENT] + counts[JOB_CHANGED] + counts[JOB_FAILED];
    unsigned others = folder_changes(batch->folder);
    g_autofree char *rest = g_strdup_printf("; %u other file%s %s", others, others == 1 ? "" : "s",
                                            check ? "out of date" : "written or removed");
    if (!batch->settings.quiet)
        report("%u %s%s: %u %s, %u unchanged, %u failed%s (%.1f s)", total, batch->noun,
               total == 1 ? "" : "s", counts[JOB_CHANGED], check ? "out of date" : "drawn",
               counts[JOB_CURRENT], counts[JOB_FAILED], others ? rest : "",
               (double)(g_get_monotonic_time() - batch->started) / G_USEC_PER_SEC);
    return counts[JOB_FAILED] || (check && (counts[JOB_CHANGED] || others)) ? EXIT_FAILURE
                                                                            : EXIT_SUCCESS;
}
