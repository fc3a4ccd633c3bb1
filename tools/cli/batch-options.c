#include "batch-options.h"

#include <sched.h>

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
    {"shard", 0, "K/N", "do only the Kth of N similar shares", false},
    {0},
};

/* GLib's own count ignores the affinity mask. */
static unsigned usable_cores(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (unsigned)CPU_COUNT(&cores) : 1;
}

unsigned parse_jobs(const Cli *cli)
{
    return cli_number(cli, "jobs", 1, usable_cores());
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

static void parse_shard(const Cli *cli, BatchSettings *settings)
{
    const char *text = cli_value(cli, "shard");
    g_auto(GStrv) parts = g_strsplit(text ? text : "1/1", "/", 0);
    guint64 shard, shards;
    if (g_strv_length(parts) != 2 ||
        !g_ascii_string_to_unsigned(parts[1], 10, 1, 10000, &shards, NULL) ||
        !g_ascii_string_to_unsigned(parts[0], 10, 1, shards, &shard, NULL))
        cli_misuse(cli, "--shard must be K/N, with K from 1 to N and N up to 10000, not '%s'",
                   text);
    settings->shard = (unsigned)shard - 1;
    settings->shards = (unsigned)shards;
}

BatchSettings parse_batch_settings(const Cli *cli)
{
    BatchSettings settings = {.check = cli_value(cli, "check"),
                              .no_cache = cli_value(cli, "no-cache"),
                              .lossless = cli_value(cli, "lossless"),
                              .quiet = cli_value(cli, "quiet")};
    parse_shard(cli, &settings);
    settings.timeout = parse_timeout(cli);
    settings.workers = parse_jobs(cli);
    return settings;
}
