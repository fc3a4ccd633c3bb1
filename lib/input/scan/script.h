/*
 * A file made ready for one thread to preprocess, again and again.
 *
 * Few macros ever bear on an include, and token pasting hides which. So a definition is carried out
 * only if its name has a Symbol, that is, once something has looked at it. For the others it is
 * enough to note when their run of definitions was passed: when a name gets its Symbol, its
 * definitions are looked up, and those that this unit has passed are carried out then.
 */
#ifndef INCLMAP_SCAN_SCRIPT_H
#define INCLMAP_SCAN_SCRIPT_H

#include "memo.h"
#include "trail.h"

/* A run of definitions. */
typedef struct {
    uint64_t passed; /* Scripts.clock when it was last passed */
    Read *writes;    /* those whose names have Symbols */
    unsigned count;
    bool doubt; /* it was then under an undecided condition */
} Block;

/* A directive, and what the thread has learnt about it. */
typedef struct {
    uint8_t kind;  /* DirectiveKind */
    bool direct;   /* an include that names a header itself, and counts in any language */
    unsigned next; /* as Directive.next or, for an include, Directive.ordinal */
    union {
        Symbol *symbol;      /* #ifdef, push_macro and the like */
        const Memo *memo[2]; /* #if, #elif and includes; by whether a header was missing */
        Block *block;        /* D_DEFINE */
    };
} Step;

typedef struct {
    Visit visit;
    Symbol *guard; /* or NULL */
    Symbol *once;  /* stands for its #pragma once; NULL until that is needed */
    Step *steps;   /* one for each directive; see script_prepare() */
    unsigned count;

    unsigned read_in; /* the latest Trail.run that read its lines */
    bool open;        /* they are being read, since open_state */
    bool watched;     /* all names that it defines have Symbols */
    uint64_t open_state;
    uint64_t idle_state; /* a state that reading it was seen to leave as it is */
} Script;

/* All those of one thread. */
typedef struct {
    Scan *scan;
    Loader *loader;
    Macros *macros;
    GPtrArray *by_source; /* Script, by Source.id */
    GPtrArray *blocks;    /* those that have writes */
    GArray *sites, *passed;
    uint64_t clock, since; /* since: the time at which the macros were last reset */
    Arena arena;
} Scripts;

/* This takes over @macros->on_name. */
Scripts *scripts_new(Scan *scan, Loader *loader, Macros *macros);
void scripts_free(Scripts *scripts);

/* Undefine all macros. */
void scripts_reset(Scripts *scripts);

/* NULL if @source cannot be loaded. */
Script *script_for(Scripts *scripts, Source *source);

/* Make its steps. */
void script_prepare(Scripts *scripts, Script *script);

/* Give every name that it defines a Symbol. Call this before a unit passes a block again. */
void script_watch(Scripts *scripts, Script *script);

Symbol *script_once(Scripts *scripts, Script *script);

#endif
