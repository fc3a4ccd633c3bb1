/*
 * Results of conditions and computed includes, which hold whenever the macros that they read are
 * the same.
 *
 * Which macro an expansion reads next depends only on those that it has read. So the memos of one
 * directive form a tree, which forks where two of them first found a macro different, and finding
 * one takes as long as checking one.
 */
#ifndef INCLMAP_SCAN_MEMO_H
#define INCLMAP_SCAN_MEMO_H

#include "condition.h"

typedef union {
    Verdict verdict;
    const char *header; /* with its <> or "", or NULL */
} Result;

typedef struct Memo Memo;

/* A place in a tree: where a memo is, or would go. */
typedef struct {
    const void *parent; /* a memo; for a first one, the slot of its directive */
    const void *found;  /* the macro found in place of the parent's; for a first one, the context */
    unsigned depth;     /* how many reads lead up to it, that one included */
} Fork;

struct Memo {
    Fork fork;
    Result result;
    unsigned count;
    Read reads[]; /* those after the fork */
};

/* All those of one thread. */
typedef struct Memos Memos;

Memos *memos_new(void);
void memos_free(Memos *memos);

/*
 * The memo that holds now, or else NULL and in *@gap the place for it. A directive has a @slot of
 * its own, NULL at first. @context stands for all but macros that the result depends on.
 */
const Memo *memo_find(Memos *memos, const Memo **slot, const void *context, Fork *gap);

/* Fill @gap with the @result of an expansion that made @reads. */
void memo_add(Memos *memos, Fork gap, const GArray *reads, Result result);

#endif
