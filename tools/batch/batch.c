#include <sched.h>
#include <stdlib.h>
#include <string.h>

#include "batch-private.h"
#include "pool.h"

const CliOption batch_options[] = {
    {"jobs", 'j', "N", "worker processes (one for each usable core)", false},
    {"timeout", 0, "SECONDS", "give up on a graph after this long (300; 0: never)", false},
    {"check", 0, NULL, "write nothing; exit 1 if anything would change", false},
    {"no-cache", 0, NULL, "do not use the shared cache", false},
    {"lossless", 0, NULL, "keep dot's exact pixels instead of a palette", false},
    {"quiet", 'q', NULL, "no progress and no summary", false},
    {0},
};

const CliOption shard_options[] = {
    {"shard", 0, "K/N", "do only the Kth of N equal shares", false},
    {0},
};

/* GLib's own count ignores the affinity mask. */
static unsigned usable_cores(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (unsigned)CPU_COUNT(&cores) : 1;
}

static double parse_timeout(const Cli *cli)
{
    const char *text = cli_value(cli, "timeout");
    char *end = NULL;
    double seconds = text ? g_ascii_strtod(text, &end) : 300;
    if (text && (end == text || *end || !(seconds >= 0 && seconds < 1e9)))
        cli_misuse(cli, "--timeout must be a number of seconds, not '%s'", text);
    return seconds;
}

static void parse_settings(Batch *batch, const Cli *cli)
{
    const char *text = cli_value(cli, "shard");
    g_auto(GStrv) parts = g_strsplit(text ? text : "1/1", "/", 0);
    guint64 shard, shards;
    if (g_strv_length(parts) != 2 ||
        !g_ascii_string_to_unsigned(parts[1], 10, 1, 10000, &shards, NULL) ||
        !g_ascii_string_to_unsigned(parts[0], 10, 1, shards, &shard, NULL))
        cli_misuse(cli, "--shard must be K/N, with K from 1 to N and N up to 10000, not '%s'",
                   text);
    batch->shard = (unsigned)shard - 1;
    batch->shards = (unsigned)shards;
    batch->timeout = parse_timeout(cli);
    batch->workers = cli_number(cli, "jobs", 1, usable_cores());
}

FolderFlags batch_folder_flags(const Cli *cli)
{
    Batch settings;
    parse_settings(&settings, cli);
    return (cli_value(cli, "check") ? FOLDER_CHECK : 0) | (settings.shards > 1 ? FOLDER_SHARED : 0);
}

static void clear_entry(void *data)
{
    Job *job = &((Entry *)data)->job;
    g_free(job->name);
    for (unsigned i = 0; i < job->output_count; i++)
        g_free(job->outputs[i].path);
}

Batch *batch_new(const Cli *cli, const Project *project, Folder *folder)
{
    Batch *batch = g_new(Batch, 1);
    *batch = (Batch){cli,
                     project,
                     folder,
                     .entries = g_array_new(false, false, sizeof(Entry)),
                     .queue = g_ptr_array_new(),
                     .started = g_get_monotonic_time()};
    g_array_set_clear_func(batch->entries, clear_entry);
    parse_settings(batch, cli);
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
    return cli_value(batch->cli, "lossless") ? "png" : "png-palette";
}

void batch_add(Batch *batch, Job job)
{
    g_array_append_val(batch->entries, ((Entry){job, job_cost(batch, &job), JOB_CURRENT}));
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

/* Deal the jobs, costliest first, each to the shard that has least so far. Returns our cost. */
static double fill_queue(Batch *batch)
{
    g_autoptr(GHashTable) owners = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    for (unsigned i = 0; i < batch->entries->len; i++) {
        Entry *entry = &g_array_index(batch->entries, Entry, i);
        /* Another program's folder already holds its names side by side. */
        if (folder_is_foreign(batch->folder) || claim(batch, owners, entry))
            g_ptr_array_add(all, entry);
    }
    g_ptr_array_sort(all, compare_costs);
    g_autofree guint64 *loads = g_new0(guint64, batch->shards);
    for (unsigned i = 0; i < all->len; i++) {
        unsigned lightest = 0;
        for (unsigned shard = 1; shard < batch->shards; shard++)
            if (loads[shard] < loads[lightest])
                lightest = shard;
        loads[lightest] += ((Entry *)all->pdata[i])->cost;
        if (lightest == batch->shard)
            g_ptr_array_add(batch->queue, all->pdata[i]);
    }
    return (double)loads[batch->shard];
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
    bool wanted = !cli_value(batch->cli, "quiet") && !cli_value(batch->cli, "check");
    batch->progress = progress_start(batch->queue->len, cost, wanted);
    pool_run(&(Pool){batch->workers, batch->timeout, batch, work, done}, batch->queue->len);
    progress_erase(&batch->progress);
}

int batch_finish(Batch *batch)
{
    const unsigned *counts = batch->counts;
    bool check = cli_value(batch->cli, "check");
    unsigned total = counts[JOB_CURRENT] + counts[JOB_CHANGED] + counts[JOB_FAILED];
    unsigned others = folder_changes(batch->folder);
    g_autofree char *rest = g_strdup_printf("; %u other file%s %s", others, others == 1 ? "" : "s",
                                            check ? "out of date" : "written or removed");
    if (!cli_value(batch->cli, "quiet"))
        report("%u graph%s: %u %s, %u unchanged, %u failed%s (%.1f s)", total,
               total == 1 ? "" : "s", counts[JOB_CHANGED], check ? "out of date" : "drawn",
               counts[JOB_CURRENT], counts[JOB_FAILED], others ? rest : "",
               (double)(g_get_monotonic_time() - batch->started) / G_USEC_PER_SEC);
    return counts[JOB_FAILED] || (check && (counts[JOB_CHANGED] || others)) ? EXIT_FAILURE
                                                                            : EXIT_SUCCESS;
}
