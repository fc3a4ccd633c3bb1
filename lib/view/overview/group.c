/* Which files get a node of their own, and which are counted together. */
#include <string.h>

#include "overview.h"

enum {
    FOLDER_ROOM = 6,  /* nodes set aside for folders while files want the room */
    MOST_GROUPS = 10, /* on one screen */
    CROWD = 8,        /* so many files of one folder say more as a count than by a few names */
    LEADER = 3        /* a file that is the way to so many stands out from a crowd */
};

typedef struct Group Group;

/* A folder, the system headers, or at the top of the folders, all that is left. */
struct Group {
    NodeRole role;
    const char *path; /* with its final slash */
    Group *parent;
    unsigned total;    /* the reached files in and below it */
    unsigned indirect; /* its own files that are not the root's neighbours */
    unsigned waiting;  /* its own files that have no node */
    unsigned gathered; /* those, and the ones that its subfolders pass up */
    Group *fold;       /* what counts them */
    unsigned members, node;
};

typedef struct {
    Group *home; /* its folder */
    Group *group;
    unsigned weight; /* how many files it is the shortest way to */
    bool alone, unfit;
} Place;

typedef struct {
    View *view;
    const Reached *files;
    Place *places;
    unsigned count;
    GPtrArray *folders; /* parents first */
    GHashTable *by_path;
    Group more, system;
} Grouping;

static Group *find_folder(Grouping *grouping, const char *path)
{
    const char *last = strrchr(path, '/');
    if (!last)
        return &grouping->more;
    g_autofree char *name = g_strndup(path, (size_t)(last + 1 - path));
    Group *folder = g_hash_table_lookup(grouping->by_path, name);
    if (folder)
        return folder;
    folder = &grouping->more;
    for (char *end = name; (end = strchr(end, '/'));) {
        char cut = *++end;
        *end = '\0';
        Group *parent = folder;
        if (!(folder = g_hash_table_lookup(grouping->by_path, name))) {
            folder = g_new(Group, 1);
            *folder = (Group){NODE_FOLDER, g_string_chunk_insert(grouping->view->labels, name),
                              .parent = parent};
            g_ptr_array_add(grouping->folders, folder);
            g_hash_table_insert(grouping->by_path, (char *)folder->path, folder);
        }
        *end = cut;
    }
    return folder;
}

static void find_homes(Grouping *grouping, bool gather)
{
    unsigned max_depth = grouping->view->options->max_depth;
    for (unsigned i = grouping->count; i--;) {
        const Reached *reached = &grouping->files[i];
        Place *place = &grouping->places[i];
        place->unfit = max_depth && reached->depth > max_depth;
        if (gather && is_system_header(reached->file, reached->flags)) {
            place->group = &grouping->system;
            continue;
        }
        place->home = reached->file->unresolved || !grouping->view->steps.fold
                          ? &grouping->more
                          : find_folder(grouping, reached->file->path);
        place->home->total++;
        place->home->indirect += reached->depth > 1;
        grouping->places[reached->parent].weight += place->weight + 1;
    }
    for (unsigned i = grouping->folders->len; i--;) {
        const Group *folder = grouping->folders->pdata[i];
        folder->parent->total += folder->total;
    }
}

/* The nearest first; then those that lead to most, and those from the least crowded folders. */
static int compare_claims(const void *a, const void *b, void *data)
{
    const Grouping *grouping = data;
    unsigned i = *(const unsigned *)a, j = *(const unsigned *)b;
    const Reached *one = &grouping->files[i], *other = &grouping->files[j];
    const Place *here = &grouping->places[i], *there = &grouping->places[j];
    if (one->depth != other->depth)
        return one->depth < other->depth ? -1 : 1;
    if (one->in_cycle != other->in_cycle)
        return one->in_cycle ? -1 : 1;
    if (one->file->unresolved != other->file->unresolved)
        return one->file->unresolved ? 1 : -1;
    if (here->weight != there->weight)
        return here->weight > there->weight ? -1 : 1;
    if (here->home->total != there->home->total)
        return here->home->total < there->home->total ? -1 : 1;
    return i < j ? -1 : 1;
}

static bool stands_out(const Grouping *grouping, unsigned position)
{
    const Place *place = &grouping->places[position];
    return grouping->files[position].depth == 1 || grouping->files[position].in_cycle ||
           place->weight >= LEADER || place->home->role != NODE_FOLDER ||
           place->home->indirect < CROWD;
}

/* Give files nodes of their own out of @room, and return what is left of it for groups. */
static unsigned choose_alone(Grouping *grouping, unsigned room)
{
    const Steps *steps = &grouping->view->steps;
    g_autoptr(GArray) claims = g_array_new(false, false, sizeof(unsigned));
    unsigned direct = 0, others = 0;
    for (unsigned i = 1; i < grouping->count; i++) {
        const Place *place = &grouping->places[i];
        if (place->group)
            continue;
        /* With no size to fit, it is the crowd alone that folds a folder. */
        bool crowded = !steps->fit && place->home->role == NODE_FOLDER &&
                       place->home->indirect >= steps->fold && grouping->files[i].depth > 1;
        direct += grouping->files[i].depth == 1;
        others += crowded || place->unfit;
        if (!crowded && !place->unfit)
            g_array_append_val(claims, i);
    }
    unsigned alone = claims->len;
    bool cut = alone + (others > 0) > room;
    if (cut) {
        alone = room - 1 - (grouping->folders->len ? MIN(room / 4, FOLDER_ROOM) : 0);
        if (direct < room)
            alone = MAX(alone, direct);
        g_array_sort_with_data(claims, compare_claims, grouping);
    }
    unsigned chosen = 0;
    for (unsigned i = 0; i < alone; i++) {
        unsigned position = g_array_index(claims, unsigned, i);
        Place *place = &grouping->places[position];
        /* Only the last level is thinned out, since the others connect it. */
        bool last = cut && alone < claims->len &&
                    grouping->files[position].depth ==
                        grouping->files[g_array_index(claims, unsigned, alone)].depth;
        place->alone = !last || stands_out(grouping, position);
        chosen += place->alone;
    }
    return room - chosen;
}

/* Fold each folder that gathers @least files; the others pass theirs up. Returns the nodes. */
static unsigned fold_folders(Grouping *grouping, unsigned least)
{
    Group **folders = (Group **)grouping->folders->pdata;
    unsigned nodes = 0;
    grouping->more.gathered = grouping->more.waiting;
    for (unsigned i = 0; i < grouping->folders->len; i++)
        folders[i]->gathered = folders[i]->waiting;
    for (unsigned i = grouping->folders->len; i--;)
        if (folders[i]->gathered >= least)
            nodes++;
        else
            folders[i]->parent->gathered += folders[i]->gathered;
    for (unsigned i = 0; i < grouping->folders->len; i++)
        folders[i]->fold = folders[i]->gathered >= least ? folders[i] : folders[i]->parent->fold;
    return nodes + (grouping->more.gathered > 0);
}

static void group_the_rest(Grouping *grouping, unsigned room)
{
    for (unsigned i = 1; i < grouping->count; i++) {
        const Place *place = &grouping->places[i];
        if (!place->alone && !place->group)
            place->home->waiting++;
    }
    if (grouping->view->steps.shrink)
        room = MIN(room, MOST_GROUPS);
    for (unsigned least = MAX(grouping->view->steps.fold, 2); fold_folders(grouping, least) > room;)
        least += 1 + least / 8;
    for (unsigned i = 1; i < grouping->count; i++) {
        Place *place = &grouping->places[i];
        if (!place->alone && !place->group)
            place->group = place->home->fold;
        if (place->group)
            place->group->members++;
    }
}

static unsigned add_node(View *view, ViewNode node)
{
    node.number = view->nodes->len + 1;
    g_array_append_val(view->nodes, node);
    return view->nodes->len - 1;
}

static void make_node(View *view, Reached *reached, const Place *place)
{
    Group *group = place->group;
    /* A name says more than a count of one, and takes the same room. */
    if (!group || (group->members == 1 && !place->unfit && view->reach->complete)) {
        reached->node = add_node(view, (ViewNode){reached->depth ? NODE_FILE : NODE_ROOT,
                                                  reached->file, .depth = reached->depth});
    } else {
        if (!group->node)
            group->node = add_node(view, (ViewNode){group->role, .members = g_ptr_array_new(),
                                                    .depth = reached->depth, .folder = group->path,
                                                    .partial = group->members < group->total});
        reached->node = group->node;
        g_ptr_array_add(view_node(view, group->node)->members, (File *)reached->file);
    }
    ViewNode *node = view_node(view, reached->node);
    node->direct += reached->depth == 1;
    node->flags |= reached->flags & ~(reached->flags & INCLUDE_ANGLE ? INCLUDE_QUOTED : 0u);
    node->in_cycle |= reached->in_cycle && view->steps.mark_cycles;
}

void overview_group(View *view, unsigned limit)
{
    unsigned count = view->reach->graph.count;
    g_autofree Place *places = g_new0(Place, count);
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) by_path = g_hash_table_new(g_str_hash, g_str_equal);
    Grouping grouping = {view,
                         view->reach->files,
                         places,
                         count,
                         folders,
                         by_path,
                         {.role = NODE_MORE},
                         {.role = NODE_SYSTEM}};
    grouping.more.fold = &grouping.more;
    find_homes(&grouping, view->steps.system == SYSTEM_GATHER && limit > 3);
    bool gathered = false;
    for (unsigned i = 0; i < count; i++)
        gathered |= places[i].group != NULL;
    group_the_rest(&grouping, choose_alone(&grouping, limit - 1 - gathered));
    for (unsigned i = 0; i < count; i++)
        make_node(view, &view->reach->files[i], &places[i]);
}
