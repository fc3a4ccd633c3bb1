/* The options of the commands that draw many graphs. */
#ifndef INCLMAP_BATCH_OPTIONS_H
#define INCLMAP_BATCH_OPTIONS_H

#include "batch/batch.h"
#include "cli.h"

/* -j, --timeout, --check, --no-cache, --lossless, --quiet; and --shard, for those that take it. */
extern const CliOption batch_options[], shard_options[];

/* -j, or else the usable cores. */
unsigned parse_jobs(const Cli *cli);

BatchSettings parse_batch_settings(const Cli *cli);

#endif
