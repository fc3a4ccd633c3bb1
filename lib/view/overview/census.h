/*
 * The reached files, counted by folder and ranked by their claim to a box of their own. It is made
 * once, so that trying another size for the picture costs little however many files there are.
 */
#ifndef INCLMAP_CENSUS_H
#define INCLMAP_CENSUS_H

#include "view/view.h"

/* The top of the folders stands for all that is left. Real folders follow, parents first. */
enum { HOME_TOP, HOME_SYSTEM, FIRST_FOLDER };

typedef struct {
    unsigned files, direct, in_cycle;
} Tally;

/* A folder, or the gathered system headers. */
typedef struct {
    const Directory *directory;
    unsigned parent;
    unsigned total; /* the reached files in and below it */
    Tally own;      /* those that are in it, without the root */
    unsigned first; /* the position of the nearest of them, or 0 */

    unsigned node; /* set by overview_group(): what counts its files that have no node */
} Home;

typedef struct {
    unsigned home;
    unsigned next;   /* the position of the next file of that home, or 0 */
    unsigned weight; /* how many files it is the shortest way to */
    unsigned node;   /* set by overview_group(): its own, or NOWHERE */
} Place;

typedef struct {
    View *view;
    Place *places; /* by position */
    GArray *homes;
    GArray *claims;        /* positions, the strongest first; only as many as can matter */
    unsigned claimants;    /* how many files may have a node */
    unsigned others;       /* how many may not, besides gathered system headers */
    unsigned direct;       /* the root's neighbours among both */
    unsigned system_flags; /* of the includes of gathered headers; QUOTED if one is never <> */

    GArray *nearest; /* set by overview_group(): by node, the position of its first file */
} Census;

/* Count the view's reach, for pictures of at most @limit nodes. */
Census census_take(View *view, unsigned limit);
void census_clear(Census *census);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Census, census_clear)

static inline Home *census_home(const Census *census, unsigned home)
{
    return &g_array_index(census->homes, Home, home);
}

/* The node that shows or counts the file at @position. */
static inline unsigned census_node(const Census *census, unsigned position)
{
    const Place *place = &census->places[position];
    return place->node != NOWHERE ? place->node : census_home(census, place->home)->node;
}

static inline unsigned census_nearest(const Census *census, unsigned node)
{
    return g_array_index(census->nearest, unsigned, node);
}

/* Whether --max-depth lets @reached have a node. */
static inline bool is_within_depth(const View *view, const Reached *reached)
{
    return !view->options->max_depth || reached->depth <= view->options->max_depth;
}

#endif
