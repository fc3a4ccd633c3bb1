/* What is to become of each graph of the site, and why. */
#ifndef INCLMAP_UPDATE_PLAN_H
#define INCLMAP_UPDATE_PLAN_H

#include "causes.h"
#include "refresh.h"
#include "wishes.h"

typedef enum {
    FATE_LEAVE,
    FATE_REFRESH, /* a worker draws it if it has a reason, other options or damaged files */
    FATE_REMOVE,
    FATE_UNEXPLAINED /* it should be drawn, but shows something that we would get wrong */
} Fate;

typedef struct {
    Task task;
    Fate fate;
    bool is_due; /* if this run ends early, only the journal can tell the next one of it */
} Step;

typedef struct {
    const Sources *sources;
    const Look *look;
    const Refresher *refresher;
    Causes *causes;
    Wishes *wishes;
} Planner;

/* A Step for each graph that the site has or should have. */
GArray *plan_steps(const Planner *planner);

#endif
