/* Which files are scanned as units, in which order, and how often. */
#ifndef INCLMAP_SCAN_SCHEDULE_H
#define INCLMAP_SCAN_SCHEDULE_H

#include "worker.h"

/* What the units were found to do. */
typedef struct {
    GPtrArray *workers; /* those that took part, with their trails; some may be NULL */
    Path *paths;        /* with Scan.detail: by unit, for those that have a config */
} Findings;

/* Put Scan.units in order of path, with one for each file that no database lists. */
void order_units(Scan *scan);

/* Take the includes of every unit. A header that a compiled unit reads is left without a config. */
Findings scan_units(Scan *scan);

void findings_clear(Findings *findings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Findings, findings_clear)

#endif
