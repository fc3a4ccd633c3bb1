/* The include list's vocabulary, shared by its reader and its writer. See docs/include-list.md. */
#ifndef INCLMAP_LIST_H
#define INCLMAP_LIST_H

#include "index/index.h"

/* Marks a row whose other cells are percent-encoded and otherwise taken literally. */
#define LIST_ESCAPED "escaped"
#define LIST_CONDITION "if"

/* The cells of a detailed list. */
#define LIST_LINE "line"
#define LIST_SIZE "size"
#define LIST_IN_SYSTEM "in-system"
#define LIST_TO_SYSTEM "to-system"
#define LIST_NUMBER "number"
#define LIST_UNIT "unit"
#define LIST_UNIT_BUILT "built"
#define LIST_UNIT_ALONE "alone"
#define LIST_SET "set"
#define LIST_EXCEPT "except"

enum { FROM, SPELLING, TO, FIRST_EXTRA };

static const struct {
    const char *word;
    unsigned flag;
} list_flags[] = {{"import", INCLUDE_IMPORT},   {"undecided", INCLUDE_UNDECIDED},
                  {"missing", INCLUDE_MISSING}, {"ambiguous", INCLUDE_AMBIGUOUS},
                  {"forced", INCLUDE_FORCED},   {"held", INCLUDE_HELD},
                  {"rare", INCLUDE_RARE},       {"undrawn", INCLUDE_UNDRAWN}};

/* Whether a lone @path looks like several columns parted by something other than tabs. */
bool list_looks_joined(const char *path);

/* Whether the three fixed @cells look like column titles. */
bool list_looks_like_header(char *const *cells);

#endif
