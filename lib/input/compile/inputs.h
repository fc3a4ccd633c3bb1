/* From the inputs to the units. */
#ifndef INCLMAP_COMPILE_INPUTS_H
#define INCLMAP_COMPILE_INPUTS_H

#include "config.h"
#include "input/scan/paths.h"
#include "input/scan/scan.h"

typedef struct {
    Place place;
    Language language;
    bool header;
    const GPtrArray *flags; /* from a database, or NULL */
    const GArray *batch;    /* Place: all that a unity build compiles with it, in order; or NULL */
    bool guesses;           /* no database lists it */
    const Config *config;   /* once it has been scanned */
} Unit;

/* Choose the base, and fill Scan.units. @here is the working folder. */
void gather_units(Scan *scan, const char *here);

/* Those of the nearest compile_flags.txt above @unit that was read, or NULL. */
const GPtrArray *folder_flags(Scan *scan, const Unit *unit);

/* Give flags to the units that have none. Scan.units must be in order of path. */
void borrow_flags(Scan *scan);

#endif
