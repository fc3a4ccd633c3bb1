/*
 * How the project defines a name, in any of its files or flags.
 *
 * Which files are the project's is only known once all units are read. So that no answer depends on
 * what other threads have read by now, only Source.in_project counts, which is fixed for a round.
 * Each thread notes what it relied on, and if more files prove that wrong there is another round.
 */
#ifndef INCLMAP_SCAN_CENSUS_H
#define INCLMAP_SCAN_CENSUS_H

#include "input/compile/config.h"
#include "macros.h"

/* The -D options of all units. It changes only while no thread runs. */
typedef struct Flagged Flagged;

Flagged *flagged_new(void);
void flagged_free(Flagged *flagged);
void flagged_add(Flagged *flagged, const Config *config);

/* What one thread has asked. */
typedef struct Census Census;

Census *census_new(Scan *scan);
void census_free(Census *census);

/* The header names, with their <> or "", that @name is defined as. The caller frees the array. */
GPtrArray *census_headers(Census *census, const Symbol *name);

/* Whether @name has more than @count definitions. */
bool census_exceeds(Census *census, const Symbol *name, unsigned count);

/* Whether an answer would now be another. */
bool census_is_stale(Census *census);

#endif
