/*
 * The scanner from inside.
 *
 *     walk, database -> units -> plain or unit -> edges on directives -> report -> index
 *
 * A file is lexed once, as a Source. What its includes lead to depends on where it was found and
 * on the search path, which together make an Instance. Which of them count depends on the macros,
 * and so is worked out for each unit, unless no file that the unit reaches has such an include.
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
    bool all_branches, strict;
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
    struct Macros *macros;
    struct Expander *expander;
    GHashTable *folders, *places, *sources; /* by path */
    GHashTable *namesakes;                  /* a base name to the project's paths that end in it */
    GHashTable *modules;                    /* a name to the Sources that declare it */
    GHashTable *flag_sets, *compilers, *searches, *configs, *instances;
    GHashTable *builtins, *preludes;
    const GPtrArray *flags; /* from the arguments */
    GArray *units;
    bool misjudged; /* a system header has turned out to be the project's */
    unsigned runs;
    size_t directive_count;
};

#define scan_new0(scan, type, count) ((type *)macros_keep((scan)->macros, g_new0(type, count)))

/* Keep the first error. Returns false. */
bool scan_fail(Scan *scan, const char *format, ...) G_GNUC_PRINTF(2, 3);
void scan_warn(Scan *scan, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
