/*
 * A file made ready for one thread to preprocess, again and again.
 *
 * Few macros ever bear on an include, and token pasting hides which. So a definition is carried out
 * only if its name has a Symbol, that is, once something has looked at it. For the others it is
 * enough to note when their Block was passed. When a name gets its Symbol, its definitions are
 * looked up, and those that this run has passed are carried out then.
 *
 * A group of branches that holds only such other definitions is asleep: not even its conditions are
 * looked at. If a name that it defines gets a Symbol, it wakes; and if this run has read its file,
 * the run is spoilt and must be made again. So is a run that has read the name's file twice, since
 * a Block knows only when it was last passed.
 */
#ifndef INCLMAP_SCAN_SCRIPT_H
#define INCLMAP_SCAN_SCRIPT_H

#include "memo.h"
#include "trail.h"

/* Definitions with nothing between them but groups that are asleep. */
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
    bool awake;    /* the first branch of a group: see above */
    bool idle;     /* there is nothing to do for it */
    unsigned next; /* as Directive.next or, for an include, Directive.ordinal */
    unsigned then; /* the first step after it that is not idle */
    union {
        Symbol *symbol;      /* #ifdef, push_macro and the like */
        const Memo *memo[2]; /* #if, #elif and includes; by whether a header was missing */
        Block *block;        /* D_DEFINE: the one that it is part of; NULL if it is asleep */
    };
} Step;

/* The position of the #endif of the branch at @at. */
static inline unsigned end_of_group(const Step *steps, unsigned at)
{
    while (steps[at].kind != D_ENDIF)
        at = steps[at].next;
    return at;
}

typedef struct {
    Visit visit;
    Symbol *guard;      /* or NULL */
    Symbol *once;       /* stands for its #pragma once; NULL until that is needed */
    unsigned read_in;   /* the latest Trail.run that read its lines */
    unsigned reread_in; /* the latest that did so again */
    bool open;          /* they are being read, since open_state */
    bool ready;         /* its steps are up to date; see script_prepare() */
    bool watched;       /* all names that it defines have Symbols */
    bool wakeful;       /* none of its groups sleeps */
    Step *steps;        /* one for each directive */
    unsigned first, count;
    unsigned defines; /* as Outline.definition_count */
    uint64_t open_state;
    uint64_t idle_state; /* a state that reading it was seen to leave as it is */
} Script;

/* All those of one thread. */
typedef struct {
    Scan *scan;
    Loader *loader;
    Macros *macros;
    const Trail *trail;
    GPtrArray *by_source; /* Script, by Source.id */
    GPtrArray *blocks;    /* those that have room for writes */
    GArray *sites, *passed;
    uint64_t clock, since; /* since: the time at which this run began */
    bool spoilt;
    Arena arena;
} Scripts;

/* This takes over @macros->on_name. */
Scripts *scripts_new(Scan *scan, Loader *loader, Macros *macros, const Trail *trail);
void scripts_free(Scripts *scripts);

/* Begin a run, with no macro defined. */
void scripts_begin(Scripts *scripts);

/* NULL if @source cannot be loaded. */
Script *script_for(Scripts *scripts, Source *source);

/*
 * Bring its steps up to date, before a run first reads it. With @wakeful, no group sleeps from now
 * on, so that it cannot spoil a run.
 */
void script_prepare(Scripts *scripts, Script *script, bool wakeful);

/* Give every name that it defines a Symbol. Then reading it again cannot spoil a run. */
void script_watch(Scripts *scripts, Script *script);

Symbol *script_once(Scripts *scripts, Script *script);

#endif
