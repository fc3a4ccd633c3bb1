/* Where each name is defined or undefined, in all files read so far. Any thread may use it. */
#ifndef INCLMAP_SCAN_DEFINITIONS_H
#define INCLMAP_SCAN_DEFINITIONS_H

#include "source.h"

typedef struct Definitions Definitions;

typedef struct {
    const Source *source;
    const Definition *definition;
} Site;

Definitions *definitions_new(void);
void definitions_free(Definitions *definitions);

void definitions_add(Definitions *definitions, const Source *source);

/* Fill @sites with the Sites of the name whose hash is @name. Those of one file come last first. */
void definitions_find(Definitions *definitions, uint64_t name, GArray *sites);

#endif
