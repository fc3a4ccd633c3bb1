/* Carrying out the directives of a file, and of those that it includes. */
#ifndef INCLMAP_SCAN_PREPROCESS_H
#define INCLMAP_SCAN_PREPROCESS_H

#include "judge.h"

/* One pass over a unit. */
typedef struct {
    Judge judge;
    bool compiled;       /* the unit is no header scanned alone */
    bool wakeful;        /* nothing can spoil it; see script.h */
    bool endless;        /* it has broken off a recursion that would not end */
    bool undecided_edge; /* an include that the result will have is undecided */

    /*
     * A hash of the changes to the macros that have Symbols. Between two moments with the same
     * state, each has come back to what it was.
     */
    uint64_t state;
    size_t steps, allowed_steps;
    unsigned recursion; /* how many of the open files were open already */
    GArray *frames;     /* room for the open files */
    GArray *untried;    /* unsigned: branches to try though the one before was read */
    GArray *pushed;     /* Read: #pragma push_macro */
} Run;

Run run_new(Worker *worker, Compiler *compiler, bool compiled, bool wakeful);
void run_clear(Run *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

/* Read @instance as if it were included now, unless the worker has failed. */
void preprocess(Run *run, Instance *instance);

#endif
