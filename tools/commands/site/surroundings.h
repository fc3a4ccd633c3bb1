/* What a file reaches over all lines, whichever units take them. */
#ifndef INCLMAP_SITE_SURROUNDINGS_H
#define INCLMAP_SITE_SURROUNDINGS_H

#include "model.h"
#include "store/digest.h"

typedef struct Surroundings Surroundings;

Surroundings *surroundings_new(const Model *model);
void surroundings_free(Surroundings *surroundings);

/*
 * A number that changes whenever one of @file's pictures might. It takes far less time than making
 * their graphs, and so lets a rerun pass over the page.
 */
guint64 surroundings_hash(Surroundings *surroundings, unsigned file);

/* Make that number depend also on @fact, for @file and all that reach it or that it reaches. */
void surroundings_add_fact(Surroundings *surroundings, unsigned file, const Digest *fact);

/* Whether some chain of includes leads from @file through others back to it. */
bool surroundings_return(Surroundings *surroundings, unsigned file);

/*
 * Whether a chain without conditions joins @file and @other. If so, *@through is the node on it
 * next to @other. Further calls for the same @file and @way are free.
 */
bool surroundings_always(Surroundings *surroundings, unsigned file, inclmap_direction way,
                         unsigned other, unsigned *through);

#endif
