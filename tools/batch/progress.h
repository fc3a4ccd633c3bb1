/* One line on a terminal that says how far a batch or a scan is. Elsewhere it says nothing. */
#ifndef INCLMAP_PROGRESS_H
#define INCLMAP_PROGRESS_H

#include "tool.h"

typedef struct {
    bool shown;
    unsigned total, done;
    double cost_left, cost_drawn;
    gint64 started, drawn_at;
} Progress;

Progress progress_start(unsigned total, double cost, bool wanted);

/* A job is over. Only one that was @drawn says anything about the time the others will take. */
void progress_step(Progress *progress, double cost, bool drawn);

/* A scan has several stages, each of which counts @things of its own. */
Progress progress_of_scan(bool wanted);
void progress_count(Progress *progress, const char *things, size_t done, size_t total);

/* Erase the line, before a message or at the end. */
void progress_erase(Progress *progress);

#endif
