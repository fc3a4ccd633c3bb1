/* What a scan knows of the builds that it follows. Only this folder looks inside. */
#ifndef INCLMAP_COMPILE_BUILDS_H
#define INCLMAP_COMPILE_BUILDS_H

#include "input/scan/scan.h"

/* What was below the folder @from is now below @to. Both are absolute. */
typedef struct {
    const char *from, *to;
} Move;

typedef struct Builds {
    GArray *moves;               /* Move: the setting path-map */
    GHashTable *build_folders;   /* the real input folders whose own database was read */
    GHashTable *folder_flags;    /* a real folder to the flags of its compile_flags.txt */
    GHashTable *precompiled;     /* the path of a .gch or .pch file to that of its header */
    const GPtrArray *nvcc_flags; /* those that nvcc adds, once it has been asked */
    GPtrArray *batches;          /* GArray: every Unit.batch */
    GHashTable *charsets;        /* a real file or folder to its encoding, or to "" */
    GPtrArray *charset_globs;    /* a glob, then its encoding, and so on */
    GPtrArray *missing_inputs;   /* of the Doxyfile */
    bool any_case;               /* the Doxyfile was made on Windows */
    GHashTable *listings;        /* see name_on_disk() */
    GMutex listings_lock;
} Builds;

Builds *builds_new(void);
void builds_free(Builds *builds);

/* Take the setting path-map, whose @value is OLD=NEW. */
bool builds_map_path(Scan *scan, const char *value, char **error);

#endif
