/* What differs between two indexes. */
#ifndef INCLMAP_DIFF_H
#define INCLMAP_DIFF_H

#include "chains.h"

typedef struct {
    inclmap_cause kind;
    long long amount;
    const File *file;
    const IncludeLine *line; /* or NULL */
} Cause;

struct inclmap_diff {
    inclmap_index *before, *after;
    GPtrArray *added, *removed; /* IncludeLines of after and of before, by file and line */
    inclmap_chains *cycles, *folder_edges; /* the new ones, in after */

    bool comparable, in_bytes; /* of the totals */
    long long total_before, total_after;
    GArray *causes; /* Cause */
};

/* Fill in the totals and their causes. */
void diff_totals(inclmap_diff *diff);

#endif
