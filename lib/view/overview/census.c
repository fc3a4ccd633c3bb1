#include "census.h"

/* Add @directory and the folders above it that have no home yet, and return its own. */
static unsigned add_home(Census *census, const Directory *directory)
{
    unsigned *homes = census->view->reach->tables->by_directory, missing = 0;
    for (const Directory *at = directory; at->parent && !homes[at->id]; at = at->parent)
        missing++;
    unsigned start = census->homes->len;
    g_array_set_size(census->homes, start + missing);
    for (const Directory *at = directory; missing--; at = at->parent) {
        homes[at->id] = start + missing;
        *census_home(census, start + missing) =
            (Home){at, .parent = missing ? start + missing - 1 : homes[at->parent->id]};
    }
    return homes[directory->id];
}

static inline unsigned find_home(Census *census, const Reached *reached, bool gather)
{
    if (reached->unresolved)
        return gather && is_system_header(reached->file, reached->flags) ? HOME_SYSTEM : HOME_TOP;
    const Tables *tables = census->view->reach->tables;
    unsigned directory = tables->facts[reached->id].directory;
    if (!directory || !census->view->steps.fold)
        return HOME_TOP;
    unsigned home = tables->by_directory[directory];
    return home ? home : add_home(census, reached->file->directory);
}

/* From the farthest file to the root, so that each weight is final before it is passed on. */
static void count_files(Census *census, bool gather)
{
    const Reach *reach = census->view->reach;
    for (unsigned i = reach->count; --i;) {
        const Reached *reached = &reach->files[i];
        Place *place = &census->places[i];
        place->home = find_home(census, reached, gather);
        Home *home = census_home(census, place->home);
        place->node = NOWHERE;
        place->next = home->first;
        home->first = i;
        home->own.files++;
        home->own.direct += reached->depth == 1;
        home->own.in_cycle += reached->in_cycle;
        if (place->home != HOME_SYSTEM)
            census->places[reached->parent].weight += place->weight + 1;
        else if (!(reached->flags & INCLUDE_ANGLE))
            census->system_flags |= reached->flags;
    }
}

static void add_up_folders(Census *census)
{
    const Reach *reach = census->view->reach;
    census->places[0].home = find_home(census, &reach->files[0], false);
    census_home(census, census->places[0].home)->total++;
    for (unsigned i = census->homes->len; i--;) {
        Home *home = census_home(census, i);
        home->total += home->own.files;
        if (i < FIRST_FOLDER)
            continue;
        census_home(census, home->parent)->total += home->total;
        reach->tables->by_directory[home->directory->id] = 0;
    }
}

/* The nearest first; then those that lead to most, and those from the least crowded folders. */
static inline int compare_claims(const void *a, const void *b, void *data)
{
    const Census *census = data;
    unsigned i = *(const unsigned *)a, j = *(const unsigned *)b;
    const Reached *one = &census->view->reach->files[i], *other = &census->view->reach->files[j];
    const Place *here = &census->places[i], *there = &census->places[j];
    if (one->depth != other->depth)
        return one->depth < other->depth ? -1 : 1;
    if (one->in_cycle != other->in_cycle)
        return one->in_cycle ? -1 : 1;
    if (one->unresolved != other->unresolved)
        return one->unresolved ? 1 : -1;
    if (here->weight != there->weight)
        return here->weight > there->weight ? -1 : 1;
    unsigned crowd = census_home(census, here->home)->total;
    unsigned other_crowd = census_home(census, there->home)->total;
    if (crowd != other_crowd)
        return crowd < other_crowd ? -1 : 1;
    return i < j ? -1 : 1;
}

static void keep_strongest(Census *census, unsigned count)
{
    g_array_sort_with_data(census->claims, compare_claims, census);
    g_array_set_size(census->claims, MIN(census->claims->len, count));
}

/* With no size to fit, it is the crowd alone that folds a folder. */
static bool is_crowded_out(const Census *census, unsigned position)
{
    const View *view = census->view;
    unsigned home = census->places[position].home;
    const Tally *own = &census_home(census, home)->own;
    return !view->steps.fit && home >= FIRST_FOLDER && view->reach->files[position].depth > 1 &&
           own->files - own->direct >= view->steps.fold;
}

/* Find the @wanted strongest claims without sorting them all: most lose to the weakest so far. */
static void rank_claims(Census *census, unsigned wanted)
{
    const Reach *reach = census->view->reach;
    unsigned weakest = 0;
    for (unsigned i = 1; i < reach->count; i++) {
        if (census->places[i].home == HOME_SYSTEM)
            continue;
        census->direct += reach->files[i].depth == 1;
        if (is_crowded_out(census, i) || !is_within_depth(census->view, &reach->files[i])) {
            census->others++;
            continue;
        }
        census->claimants++;
        if (weakest && compare_claims(&i, &weakest, census) > 0)
            continue;
        if (g_array_append_val(census->claims, i)->len / 2 >= wanted) {
            keep_strongest(census, wanted);
            weakest = g_array_index(census->claims, unsigned, wanted - 1);
        }
    }
    keep_strongest(census, wanted);
}

Census census_take(View *view, unsigned limit)
{
    Census census = {view, g_new0(Place, view->reach->count),
                     g_array_new(false, true, sizeof(Home)),
                     g_array_new(false, false, sizeof(unsigned)),
                     .nearest = g_array_new(false, false, sizeof(unsigned))};
    g_array_set_size(census.homes, FIRST_FOLDER);
    count_files(&census, view->steps.system == SYSTEM_GATHER && limit > 3);
    add_up_folders(&census);
    rank_claims(&census, limit);
    return census;
}

void census_clear(Census *census)
{
    g_free(census->places);
    g_array_unref(census->homes);
    g_array_unref(census->claims);
    g_array_unref(census->nearest);
}
