/* Where an include leads: the compiler's search first, and then a guess. */
#ifndef INCLMAP_SCAN_SEARCH_H
#define INCLMAP_SCAN_SEARCH_H

#include "input/compile/config.h"
#include "trail.h"

/* A file, and all about the way to it that bears on where its own includes lead. */
typedef struct {
    Place place;
    int next;    /* where #include_next goes on in the search; -1 if that is like #include */
    bool system; /* it is not the project's */
} Found;

typedef struct {
    Found found; /* without a source if there is no file to read */
    Outcome outcome;
    bool general; /* any other file, as much a system header as this one, would find the same */
} Target;

/* Any thread may call these. */

/* A file that no search found, such as a unit's own. */
Target target_of(const Search *search, Place place);

Target find_forced(const Search *search, const Forced *forced);

/* Where @operand leads in a directive of the @kind in @from. */
Target find_target(Scan *scan, const Search *search, const Found *from, DirectiveKind kind,
                   const char *operand);

#endif
