/* The value of an #if, in a logic that also knows "cannot tell". */
#ifndef INCLMAP_SCAN_CONDITION_H
#define INCLMAP_SCAN_CONDITION_H

#include "expand.h"

typedef enum { VERDICT_FALSE, VERDICT_TRUE, VERDICT_UNDECIDED } Verdict;

typedef struct {
    bool cxx;
    bool blind;      /* nothing is known about any name */
    bool incomplete; /* a header is missing, so an undefined name may well have a value */
    /* Neither is called when blind. @header has its <> or "". */
    bool (*has_include)(void *data, const char *header, bool next);
    /* The value of @question, such as `__has_builtin(x)`; false if it is not known. */
    bool (*ask)(void *data, const char *question, uint64_t *answer);
    void *data;
    /* When incomplete: whether the project defines @name anywhere. NULL says that it does not. */
    bool (*is_own)(void *data, Symbol *name);
} Surroundings;

/* A malformed condition is undecided. The caller checks expander->runaway. */
Verdict evaluate_condition(Expander *expander, const char *text, const Surroundings *surroundings);

#endif
