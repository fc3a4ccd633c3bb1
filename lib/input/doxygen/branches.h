/* Whether Doxygen reads a directive: the #if branches and \cond sections that it lies in. */
#ifndef INCLMAP_DOXYGEN_BRANCHES_H
#define INCLMAP_DOXYGEN_BRANCHES_H

#include "files.h"
#include "input/scan/expand.h"

typedef struct {
    bool active;
    bool settled;          /* no later branch of its group can be active */
    bool never;            /* it is, or lies in, an #if 0 */
    unsigned traits;       /* INCLMAP_HELD or INCLMAP_UNDECIDED, if anything decides it */
    const char *condition; /* what does, or NULL */
} Branch;

/* The walk through one file. */
typedef struct {
    Files *files;
    Expander *expander;
    GHashTable *guessed; /* the set of Macros that were defined under a guessed condition */
    const InputFile *file;
    GArray *groups, *sections; /* Branch, the innermost last */
    unsigned next_mark;
} Branches;

Branches branches_start(Files *files, Expander *expander, GHashTable *guessed,
                        const InputFile *file);
void branches_clear(Branches *branches);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Branches, branches_clear)

/* Take the file's next directive, at @position, and tell where that lies. */
Branch branches_step(Branches *branches, unsigned position);

/* Whether the directive at @position opens an include guard, whose #define comes next. */
bool opens_guard(const Lexed *lexed, unsigned position);

#endif
