/* Which graphs the site's author wants, wherever there is something to draw. */
#ifndef INCLMAP_UPDATE_WISHES_H
#define INCLMAP_UPDATE_WISHES_H

#include "look.h"

typedef struct {
    const Sources *sources;
    const Look *look;
    bool laid_out[2]; /* by direction: the layout file has a place for that graph */
    bool fills;       /* the site lacks graphs, and gets them all */
    enum { HABIT_UNKNOWN, HABIT_NO, HABIT_YES } habits[2];
} Wishes;

/* @insistent means that the command line asks for graphs, whatever the Doxyfile says. */
Wishes wishes_find(const Sources *sources, const Look *look, bool insistent);

/* Whether a fresh run of Doxygen would give @source that graph. */
bool is_wished(Wishes *wishes, const Source *source, inclmap_direction way);

/* Whether the comments that say so may have changed since Doxygen ran. */
bool may_wish_otherwise(const Wishes *wishes, const Source *source);

/* Whether there is such a graph in @index, and Doxygen does not refuse it as too big. */
bool doxygen_draws(inclmap_index *index, Choice choice, const inclmap_options *options);

#endif
