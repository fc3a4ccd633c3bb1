/* What a unit starts with, before its first line. */
#ifndef INCLMAP_SCAN_PRELUDE_H
#define INCLMAP_SCAN_PRELUDE_H

#include "expand.h"
#include "search.h"

typedef struct {
    const GArray *builtins; /* Read: the compiler's macros */
    GArray *macros;         /* Read: -D and -U */
    GPtrArray *forced;      /* Instance: -include */
} Prelude;

const Prelude *prelude_for(Scan *scan, const Config *config);
void prelude_free(void *data);

#endif
