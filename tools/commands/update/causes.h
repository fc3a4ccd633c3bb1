/* Which graphs a changed include may bear on. */
#ifndef INCLMAP_UPDATE_CAUSES_H
#define INCLMAP_UPDATE_CAUSES_H

#include "sources.h"

/* Each table is by direction, and leads from a Source to words such as `a.c now includes "b.h"`. */
typedef struct {
    GHashTable *changes[2];
    GHashTable *guesses[2]; /* the same for sources that are blind */
    const char *any_guess;  /* one of those, if it may have lost an include unseen; or NULL */
} Causes;

/* @wanted is the index of the includes that the sources want. */
Causes causes_find(const Sources *sources, inclmap_index *wanted);
void causes_clear(Causes *causes);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Causes, causes_clear)

/* Whether the site shows other includes for @source than it should. */
bool source_differs(const Source *source);

#endif
