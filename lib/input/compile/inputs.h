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
    bool guesses;           /* no database lists it */
    const Config *config;   /* once it has been scanned */
} Unit;

/* Choose the base, and fill Scan.units. @here is the working folder. */
void gather_units(Scan *scan, const char *here);

#endif
