/* Which files get a node of their own, and which are counted together. */
#include "overview.h"

enum {
    FOLDER_ROOM = 6,  /* nodes set aside for folders while files want the room */
    MOST_GROUPS = 10, /* on one screen */
    CROWD = 8,        /* so many files of one folder say more as a count than by a few names */
    LEADER = 3        /* a file that is the way to so many stands out from a crowd */
};

/* A home's files that have no node of their own. */
typedef struct {
    Tally waiting;     /* its own; in the end, all that its node counts */
    unsigned gathered; /* its own, and the ones that its subfolders pass up */
    unsigned fold;     /* the home whose node counts them */
    unsigned first;    /* the position of the nearest that its node counts, or 0 */
} Rest;

/* Until the nodes are numbered, this marks a file that will have one. */
enum { CHOSEN = 0 };

static bool stands_out(const Census *census, unsigned position)
{
    const Reached *reached = &census->view->reach->files[position];
    const Place *place = &census->places[position];
    const Tally *own = &census_home(census, place->home)->own;
    return reached->depth == 1 || reached->in_cycle || place->weight >= LEADER ||
           place->home < FIRST_FOLDER || own->files - own->direct < CROWD;
}

static void choose(Census *census, Rest *rests, unsigned position)
{
    const Reached *reached = &census->view->reach->files[position];
    Tally *waiting = &rests[census->places[position].home].waiting;
    waiting->files--;
    waiting->direct -= reached->depth == 1;
    waiting->in_cycle -= reached->in_cycle;
    census->places[position].node = CHOSEN;
    g_array_append_val(census->nearest, position);
}

/* Give files nodes of their own out of @room, and return what is left of it for groups. */
static unsigned choose_alone(Census *census, Rest *rests, unsigned room)
{
    const Reached *files = census->view->reach->files;
    const unsigned *claims = (void *)census->claims->data;
    unsigned alone = census->claimants, left = room;
    if (alone + (census->others > 0) > room) {
        alone = room - 1 - (census->homes->len > FIRST_FOLDER ? MIN(room / 4, FOLDER_ROOM) : 0);
        if (census->direct < room)
            alone = MAX(alone, census->direct);
    }
    /* Only the level that is cut is thinned out, since the others connect it. */
    unsigned cut_depth = alone < census->claimants ? files[claims[alone]].depth : 0;
    for (unsigned i = 0; i < MIN(alone, census->claimants); i++)
        if (files[claims[i]].depth != cut_depth || stands_out(census, claims[i])) {
            choose(census, rests, claims[i]);
            left--;
        }
    return left;
}

/* Fold each folder that gathers @least files; the others pass theirs up. Returns the nodes. */
static unsigned fold_folders(const Census *census, Rest *rests, unsigned least)
{
    unsigned nodes = 0;
    for (unsigned i = 0; i < census->homes->len; i++)
        rests[i].gathered = rests[i].waiting.files;
    for (unsigned i = census->homes->len; i-- > FIRST_FOLDER;)
        if (rests[i].gathered >= least)
            nodes++;
        else
            rests[census_home(census, i)->parent].gathered += rests[i].gathered;
    return nodes + (rests[HOME_TOP].gathered > 0);
}

/* Find the smallest folders that give at most @room nodes, and tell each home what counts it. */
static void fold_to_fit(const Census *census, Rest *rests, unsigned room)
{
    unsigned least = MAX(census->view->steps.fold, 2);
    for (unsigned nodes; (nodes = fold_folders(census, rests, least)) > room;)
        least += 1 + least / (nodes > 3 * room ? 1 : 8);
    for (unsigned i = 0; i < census->homes->len; i++)
        rests[i].fold = i < FIRST_FOLDER || rests[i].gathered >= least
                            ? i
                            : rests[census_home(census, i)->parent].fold;
}

static void gather_rests(Census *census, Rest *rests)
{
    for (unsigned i = 0; i < census->homes->len; i++) {
        Rest *fold = &rests[rests[i].fold];
        unsigned first = census_home(census, i)->first;
        while (first && census->places[first].node == CHOSEN)
            first = census->places[first].next;
        if (first && (!fold->first || first < fold->first))
            fold->first = first;
        if (fold == &rests[i])
            continue;
        fold->waiting.files += rests[i].waiting.files;
        fold->waiting.direct += rests[i].waiting.direct;
        fold->waiting.in_cycle += rests[i].waiting.in_cycle;
    }
    for (unsigned i = 0; i < census->homes->len; i++)
        if (rests[i].first)
            g_array_append_val(census->nearest, rests[i].first);
}

static ViewNode file_node(const Reached *reached)
{
    return (ViewNode){reached->depth ? NODE_FILE : NODE_ROOT,
                      reached->file,
                      .count = 1,
                      .direct = reached->depth == 1,
                      .flags = reached->flags,
                      .conditional = reached->conditional,
                      .in_cycle = reached->in_cycle};
}

static ViewNode group_node(const Census *census, unsigned fold, const Tally *tally)
{
    const Home *home = census_home(census, fold);
    return (ViewNode){fold == HOME_SYSTEM ? NODE_SYSTEM
                      : home->directory   ? NODE_FOLDER
                                          : NODE_MORE,
                      .folder = home->directory ? home->directory->path : NULL,
                      .count = tally->files,
                      .direct = tally->direct,
                      .flags = fold == HOME_SYSTEM ? census->system_flags : 0,
                      .partial = tally->files<home->total, .in_cycle = tally->in_cycle> 0};
}

/* Add the node whose nearest file is at @position. */
static void add_node(Census *census, const Rest *rests, unsigned position)
{
    View *view = census->view;
    const Reached *reached = &view->reach->files[position];
    Place *place = &census->places[position];
    unsigned fold = rests[place->home].fold;
    /* A name says more than a count of one, and takes the same room. */
    bool single =
        place->node == CHOSEN ||
        (rests[fold].waiting.files == 1 && is_within_depth(view, reached) && view->reach->complete);
    ViewNode node = single ? file_node(reached) : group_node(census, fold, &rests[fold].waiting);
    *(single ? &place->node : &census_home(census, fold)->node) = view->nodes->len;
    node.depth = reached->depth;
    node.number = view->nodes->len + 1;
    node.in_cycle &= view->steps.mark_cycles;
    g_array_append_val(view->nodes, node);
}

static void forget_nodes(Census *census)
{
    for (unsigned i = 1; i < census->nearest->len; i++)
        census->places[census_nearest(census, i)].node = NOWHERE;
    g_array_set_size(census->nearest, 0);
    g_array_append_val(census->nearest, (unsigned){0});
    g_array_set_size(census->view->nodes, 0);
    g_array_set_size(census->view->edges, 0);
}

void overview_group(Census *census, unsigned limit)
{
    forget_nodes(census);
    g_autofree Rest *rests = g_new0(Rest, census->homes->len);
    for (unsigned i = 0; i < census->homes->len; i++)
        rests[i].waiting = census_home(census, i)->own;
    unsigned room = choose_alone(census, rests, limit - 1 - (rests[HOME_SYSTEM].waiting.files > 0));
    fold_to_fit(census, rests, census->view->steps.shrink ? MIN(room, MOST_GROUPS) : room);
    gather_rests(census, rests);
    g_array_sort(census->nearest, compare_unsigned);
    for (unsigned i = 0; i < census->nearest->len; i++)
        add_node(census, rests, census_nearest(census, i));
    for (unsigned i = 0; i < census->homes->len; i++)
        census_home(census, i)->node = census_home(census, rests[i].fold)->node;
}

void overview_fill_groups(const Census *census)
{
    View *view = census->view;
    ViewNode *nodes = view_node(view, 0);
    g_autofree unsigned *filled = g_new0(unsigned, view->nodes->len);
    for (unsigned i = 0; i < view->nodes->len; i++)
        if (!nodes[i].file)
            g_ptr_array_set_size(nodes[i].members = g_ptr_array_new(), (int)nodes[i].count);
    for (unsigned i = 0; i < view->reach->count; i++) {
        Reached *reached = &view->reach->files[i];
        unsigned node = reached->node = census_node(census, i);
        if (nodes[node].members)
            nodes[node].members->pdata[filled[node]++] = (File *)reached->file;
    }
}
