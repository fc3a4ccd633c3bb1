/* From the paths in a command, which may have run on another machine, to paths here. */
#ifndef INCLMAP_COMPILE_ORIGIN_H
#define INCLMAP_COMPILE_ORIGIN_H

#include "builds.h"

/* Where a command ran. */
typedef struct {
    Scan *scan;
    const char *folder;  /* its working folder there: absolute, in unix_spelling() */
    bool windows;        /* its words are quoted as on Windows */
    bool any_case;       /* letter case made no difference there */
    const GArray *moves; /* Move: those that were worked out for its database; or NULL */
    GHashTable *known;   /* remembers results, and frees its keys; or NULL */
} Origin;

/* @path as an absolute path where it was written, `..` and all. The caller frees it. */
char *origin_whole(const Origin *origin, const char *path);

/* The absolute path here for @path, which need not exist. It lasts as long as the scan. */
const char *origin_path(const Origin *origin, const char *path);

/* The one of @moves with the longest `from` that holds the tidy @path, or NULL. */
const Move *move_for(const GArray *moves, const char *path, bool any_case);

/* Where @move puts @path. The caller frees it. */
char *move_apply(const Move *move, const char *path);

#endif
