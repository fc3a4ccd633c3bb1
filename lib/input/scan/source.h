/* A source file, and what can be said of it without knowing any macro. */
#ifndef INCLMAP_SCAN_SOURCE_H
#define INCLMAP_SCAN_SOURCE_H

#include "index/index.h"
#include "macros.h"
#include "paths.h"

enum { MAX_SOURCE_MIB = 256 };

/* One real file. */
struct Source {
    const char *path;           /* absolute, without symbolic links */
    const char *alias;          /* the path by which a walk met it, or NULL */
    bool own;                   /* it was named, or lies in an input folder */
    bool input;                 /* it is a node even if nothing includes it */
    bool as_project, as_system; /* how searches have found it */
    bool loaded, outlined;
    Lexed lexed;
    Symbol *guard; /* the macro of an #ifndef around all its directives, or NULL */
    Symbol *once;  /* stands for its #pragma once */

    bool plain;        /* no include of it depends on a macro; set by source_outline() */
    bool reached;      /* by a translation unit */
    unsigned last_run; /* the latest Scan.runs in which it was entered */
    File *node;
    enum { UNSEEN, ON_PATH, DONE } mark; /* for the search for endless cycles */
};

/* Lex @source, if that is still to do. */
void source_load(Scan *scan, Source *source);

/* Also work out what holds for it in any unit: `reach`, `plain`, its macros and its module. */
void source_outline(Scan *scan, Source *source);

#endif
