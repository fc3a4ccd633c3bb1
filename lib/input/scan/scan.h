/*
 * A scan: its settings, and what its stages share.
 *
 *     inputs, walk -> units -> unit, on each thread -> trails -> edges -> report -> index
 *
 * A file is read once, as a Source, and only its Outline is kept. Each thread has a Worker, which
 * makes a Script of a file when it first needs it, preprocesses units with those, and notes on its
 * Trail what each has included. No result depends on which thread had which unit.
 */
#ifndef INCLMAP_SCAN_SCAN_H
#define INCLMAP_SCAN_SCAN_H

#include <glib.h>

#include "inclmap.h"

typedef struct inclmap_scan Scan;

struct inclmap_scan {
    /* Settings. */
    GPtrArray *inputs, *arguments, *excludes, *skipped;
    char *base, *compiler;
    bool all_branches, strict, detail, files_only;
    unsigned jobs;
    inclmap_scan_progress *progress;
    void *progress_data;
    struct {
        bool used, flat, ignore_case, no_links;
        char *folder;
        GPtrArray *patterns, *excludes;
    } doxygen;

    bool ran;
    char *error; /* the first; it ends the scan */
    GPtrArray *warnings;

    GStringChunk *strings;
    struct Builds *builds;
    GHashTable *namesakes; /* a base name to the project's paths that end in it */
    GHashTable *modules;   /* a name to the Sources that declare it */
    GHashTable *flag_sets, *compilers, *searches, *configs;
    const GPtrArray *flags; /* from the arguments */
    GArray *units;          /* Unit */
    struct Ahead *ahead;    /* NULL unless a thread reads ahead of the walk */
    struct Definitions *definitions;
    struct Flagged *flagged; /* see census.h */

    GMutex lock;                                       /* for `strings` and these: */
    GHashTable *folders, *listings, *places, *sources; /* by path */
    GMutex asking;                                     /* for each Compiler's questions */
};

/* Only the thread that runs the scan may call these. */

/* Keep the first error. Returns false. */
bool scan_fail(Scan *scan, const char *format, ...) G_GNUC_PRINTF(2, 3);
void scan_warn(Scan *scan, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
