/* Which files are scanned as units, and in which order. */
#ifndef INCLMAP_SCAN_SCHEDULE_H
#define INCLMAP_SCAN_SCHEDULE_H

#include "scan.h"

/* Give every include of every unit its edges. */
void scan_units(Scan *scan);

#endif
