/* Where an include leads. */
#ifndef INCLMAP_SCAN_SEARCH_H
#define INCLMAP_SCAN_SEARCH_H

#include "input/compile/config.h"
#include "source.h"

typedef struct Instance Instance;

typedef enum {
    FOUND_FILE,
    FOUND_SYSTEM, /* a system header, or a standard name */
    FOUND_NOTHING,
    FOUND_SEVERAL,
    FOUND_NO_NAME /* its macro does not expand to a header name */
} Outcome;

typedef struct {
    Instance *instance; /* the file to read, or NULL */
    Outcome outcome;
    bool known;
} Target;

typedef enum { SEEN_INACTIVE, SEEN_UNDECIDED, SEEN_ACTIVE } Seen;

/* One result of an include directive. */
typedef struct Edge {
    const char *operand; /* with its <> or "" */
    Source *to;          /* for FOUND_FILE */
    Outcome outcome;
    Seen seen;
    struct Edge *next;
} Edge;

struct Instance {
    Place place;
    const Search *search;
    int next;    /* where #include_next goes on in the search; -1 if that is like #include */
    bool system; /* it counts only for its macros */

    Target *targets; /* by Directive.ordinal; use instance_target() */
    unsigned walk;   /* the latest Scan.runs in which a walk without macros met it */
    bool settled;    /* it and all below it have their edges, whatever the macros */
    bool spread;     /* its inactive includes have their edges */
    bool open;       /* it is being evaluated, since open_state */
    uint64_t open_state;
    uint64_t idle_state; /* a state that evaluating it was seen to leave as it is */
};

GHashTable *instances_new(void);

/* A file that no search found: a unit, or a forced include. */
Instance *instance_of(Scan *scan, const Search *search, Place place);

/* Where @header, with its <> or "", leads from @from. */
Target find_header(Scan *scan, const Instance *from, const char *header, bool next);

/* Where an include of @from that is not computed leads. */
Target instance_target(Scan *scan, Instance *from, const Directive *include);

/* Note that @include of @from, as @operand, led to @target. */
void record_edge(Scan *scan, const Instance *from, Directive *include, const char *operand,
                 Target target, Seen seen);

#endif
