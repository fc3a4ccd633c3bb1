/* The values of conditions and computed includes, with the macros as they are now. */
#ifndef INCLMAP_SCAN_JUDGE_H
#define INCLMAP_SCAN_JUDGE_H

#include "worker.h"

/* It lasts for one run. */
typedef struct {
    Worker *worker;
    Compiler *compiler;
    bool incomplete; /* a header was missing */
    bool asked;      /* it has met a question that the compiler has yet to answer */
    size_t work;     /* the tokens that its expansions have made */
} Judge;

/* The #if or #elif at @position in @instance. A runaway expansion fails the worker. */
Verdict judge_condition(Judge *judge, const Instance *instance, unsigned position);

/* The header name that the computed include at @position expands to, or NULL. */
const char *judge_include(Judge *judge, const Instance *instance, unsigned position);

/* Have the compiler answer the questions that any thread has met. */
void judge_consult(const Judge *judge);

#endif
