/* A source file. It is read once, by whichever thread needs it first, and does not change after. */
#ifndef INCLMAP_SCAN_SOURCE_H
#define INCLMAP_SCAN_SOURCE_H

#include <stdatomic.h>

#include "outline.h"
#include "paths.h"

enum { MAX_SOURCE_MIB = 256 };

/* What units have done with a file. */
enum {
    MET_FOR_SURE = 1 << 0, /* a compiled unit includes it, under no undecided condition */
    MET_IN_PROJECT = 1 << 1,
    MET_IN_SYSTEM = 1 << 2
};

/* One real file. */
struct Source {
    const char *path;  /* absolute, without symbolic links */
    const char *alias; /* the path by which a walk met it, or NULL */
    unsigned id;       /* counts from 0, in no fixed order */
    bool own;          /* it was named, or lies in an input folder */
    bool input;        /* it is a node even if nothing includes it */
    bool in_project;   /* it is an input, or was MET_IN_PROJECT in an earlier round */
    atomic_uint met;   /* in this round */

    /* Set by source_load(). */
    gsize loaded;
    bool preloaded; /* the rest is set, unless the file turns out to have an encoding */
    char *trouble;  /* why it cannot be read, or NULL */
    size_t size;
    Outline outline;
};

/* What one thread needs to load files. */
typedef struct Loader Loader;

Loader *loader_new(Scan *scan);
void loader_free(Loader *loader);

/* Read @source and add it to Scan.definitions, unless that is done. False if it has trouble. */
bool source_load(Loader *loader, Source *source);

/* Do most of that before encodings are known. No other thread may be loading files. */
void source_preload(Loader *loader, Source *source);

void source_free(void *data);

#endif
