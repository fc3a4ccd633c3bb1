/*
 * What the units of one thread have done: the files that each entered, and where their includes
 * led.
 *
 * Most units do the same in a file, so each way of reading it is kept once, as a Variant, and a
 * unit is a list of those.
 */
#ifndef INCLMAP_SCAN_TRAIL_H
#define INCLMAP_SCAN_TRAIL_H

#include "source.h"

typedef enum {
    FOUND_FILE,
    FOUND_SYSTEM, /* a system header, or a standard name */
    FOUND_NOTHING,
    FOUND_SEVERAL,
    FOUND_NO_NAME /* its macro does not expand to a header name */
} Outcome;

typedef enum { SEEN_INACTIVE, SEEN_UNDECIDED, SEEN_ACTIVE } Seen;

typedef enum {
    ORIGIN_IMPLIED, /* a Forced that is implied */
    ORIGIN_FORCED,
    ORIGIN_WRITTEN
} Origin;

/* One result of an include. */
typedef struct Edge {
    unsigned run;      /* the latest that took it */
    unsigned position; /* among the directives of its file or, if not written, in Config.forced */
    struct Edge *earlier; /* the one that its file took before it in that run */
    const Source *from;
    Source *to;          /* or NULL */
    const char *operand; /* with its <> or "" */
    uint8_t origin;      /* Origin */
    uint8_t outcome;     /* Outcome */
    uint8_t seen;        /* Seen */
    bool kept;           /* a run that counts has taken it */
    unsigned line;       /* for the report: the id of its line in the index, plus 1; or 0 */
} Edge;

typedef struct {
    uint64_t sum; /* as in Visit */
    const Source *source;
    unsigned number; /* its position in Trail.variants */
    unsigned units;  /* how many have it */
    unsigned count;
    Edge *edges[];
} Variant;

/* What a run has done in one file. */
typedef struct Visit {
    unsigned run;      /* the latest that entered the file; the next are about that one */
    uint8_t met;       /* as in Source */
    uint8_t published; /* those that Source.met has from us */
    uint64_t sum;      /* of the hashes of the file and its edges */
    Edge *latest;
    struct Visit *earlier; /* the one that the run entered before it */
    Source *source;
    Variant *variant; /* of the run before */
} Visit;

typedef struct {
    unsigned run;  /* counts from 1 */
    Visit *latest; /* of this run */
    unsigned visit_count;
    GPtrArray *kept; /* Edge */
    GPtrArray *variants;
    GHashTable *edge_set, *variant_set;
    GByteArray *scratch;
    Arena arena;
} Trail;

/* The variants of a unit, one for each file that it entered. See path_next(). */
typedef struct {
    const Trail *trail;
    const uint8_t *at, *end;
    unsigned number; /* of the variant that it has come to */
} Path;

Trail *trail_new(void);
void trail_free(void *data);

/* Begin a run. What the one before has done is dropped, unless it was kept. */
void trail_begin(Trail *trail);

/* Keep this run. With a @path, it is that of @units units. */
void trail_keep(Trail *trail, Path *path, unsigned units);

/* Go on to the next variant on @path. False at the end. */
bool path_next(Path *path);

/* The one edge that equals @edge. Its operand must outlive @trail. */
Edge *trail_edge(Trail *trail, Edge edge);

/* The one that differs from @edge only in being @seen. */
Edge *edge_as(Trail *trail, Edge *edge, Seen seen);

static inline void trail_enter(Trail *trail, Visit *visit, unsigned met)
{
    if (visit->run != trail->run) {
        visit->run = trail->run;
        visit->met = 0;
        visit->sum = (uintptr_t)visit;
        visit->latest = NULL;
        visit->earlier = trail->latest;
        trail->latest = visit;
        trail->visit_count++;
    }
    visit->met |= (uint8_t)met;
}

/* @visit is that of the file of @edge, and has been entered. */
static inline void trail_take(const Trail *trail, Visit *visit, Edge *edge)
{
    if (edge->run == trail->run)
        return;
    edge->run = trail->run;
    edge->earlier = visit->latest;
    visit->latest = edge;
    visit->sum += pair_hash(0, (uintptr_t)edge);
}

#endif
