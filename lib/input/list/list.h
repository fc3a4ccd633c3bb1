/* The include list's vocabulary, shared by its reader and its writer. See docs/include-list.md. */
#ifndef INCLMAP_LIST_H
#define INCLMAP_LIST_H

#include "index/index.h"

/* Marks a row whose other cells are percent-encoded and otherwise taken literally. */
#define LIST_ESCAPED "escaped"
#define LIST_CONDITION "if"

static const struct {
    const char *word;
    unsigned flag;
} list_flags[] = {{"import", INCLUDE_IMPORT},
                  {"undecided", INCLUDE_UNDECIDED},
                  {"missing", INCLUDE_MISSING},
                  {"ambiguous", INCLUDE_AMBIGUOUS}};

/* Whether a lone @path looks like several columns parted by something other than tabs. */
bool list_looks_joined(const char *path);

/* Whether the three fixed @cells look like column titles. */
bool list_looks_like_header(char *const *cells);

#endif
