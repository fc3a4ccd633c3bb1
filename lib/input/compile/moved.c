/*
 * Each ending of a lost file's path is tried below the database's folder, the folders above it and
 * the other inputs. Every hit is a vote for a move, and the move with most votes wins.
 */
#include "moved.h"

#include <stdlib.h>
#include <string.h>

#include "index/index.h"
#include "input/scan/paths.h"
#include "origin.h"
#include "spelling.h"

/* So many entries vote, and a database may have been merged from so many places. */
enum { MAX_VOTERS = 64, MAX_MOVES = 8 };

typedef struct {
    Move move;
    const Written *voter; /* the latest */
    unsigned votes;
    bool fits_home; /* it takes an entry's working folder to the database's own */
} Candidate;

typedef struct {
    Scan *scan;
    const char *name;
    const char *home; /* the real folder of the database */
    bool any_case;
    GPtrArray *roots;
    GArray *moves;
} Inquiry;

static bool is_here(const Inquiry *inquiry, const char *path)
{
    g_autofree char *real = inquiry->any_case ? name_on_disk(inquiry->scan, "/", path) : NULL;
    return g_file_test(real ? real : path, G_FILE_TEST_IS_REGULAR);
}

static const char *kept(const Inquiry *inquiry, const char *path, size_t length)
{
    g_autofree char *copy = g_strndup(path, MAX(length, 1));
    return g_string_chunk_insert_const(inquiry->scan->strings, copy);
}

static const char *parent_of(const Inquiry *inquiry, const char *path)
{
    return kept(inquiry, path, (size_t)(strrchr(path, '/') - path));
}

/* /a/x to /b/x is a part of /a to /b. Moves that agree become equal, and take in their siblings. */
static Move widest(const Inquiry *inquiry, Move move)
{
    int (*compare)(const char *, const char *) = inquiry->any_case ? g_ascii_strcasecmp : strcmp;
    while (move.from[1] && move.to[1] && !compare(strrchr(move.from, '/'), strrchr(move.to, '/')))
        move = (Move){parent_of(inquiry, move.from), parent_of(inquiry, move.to)};
    return move;
}

static void vote(const Inquiry *inquiry, GArray *candidates, Move move, const Written *voter)
{
    unsigned i = 0;
    while (i < candidates->len && (g_array_index(candidates, Candidate, i).move.from != move.from ||
                                   g_array_index(candidates, Candidate, i).move.to != move.to))
        i++;
    if (i == candidates->len)
        g_array_append_val(candidates, ((Candidate){.move = move}));
    Candidate *candidate = &g_array_index(candidates, Candidate, i);
    candidate->votes += candidate->voter != voter;
    candidate->voter = voter;
    if (path_is_within(voter->folder, move.from)) {
        g_autofree char *folder = move_apply(&move, voter->folder);
        candidate->fits_home |= g_str_equal(folder, inquiry->home);
    }
}

static void try_endings(const Inquiry *inquiry, GArray *candidates, const Written *voter)
{
    if (strlen(voter->file) > MAX_PATH_BYTES)
        return;
    for (const char *slash = voter->file; slash; slash = strchr(slash + 1, '/'))
        for (unsigned i = 0; i < inquiry->roots->len; i++) {
            g_autofree char *path = g_build_filename(inquiry->roots->pdata[i], slash, NULL);
            if (g_str_equal(path, voter->file) || !is_here(inquiry, path))
                continue;
            Move move = {kept(inquiry, voter->file, (size_t)(slash - voter->file)),
                         inquiry->roots->pdata[i]};
            vote(inquiry, candidates, widest(inquiry, move), voter);
        }
}

static int compare_candidates(const void *left, const void *right)
{
    const Candidate *a = left, *b = right;
    return a->votes != b->votes ? (int)b->votes - (int)a->votes : b->fits_home - a->fits_home;
}

/* The value of --path-map that says the same as @move. The caller frees it. */
static char *move_text(const Inquiry *inquiry, Move move)
{
    g_autofree char *to = inquiry->any_case ? name_on_disk(inquiry->scan, "/", move.to) : NULL;
    g_autofree char *drive = g_strconcat(move.from + 1, "/", NULL);
    return g_strconcat(move.from + has_drive(drive), "=", to ? to : move.to, NULL);
}

static void adopt(Inquiry *inquiry, Move move, const char *text)
{
    g_array_append_val(inquiry->moves, move);
    scan_warn(inquiry->scan, "%s: written elsewhere; assuming --path-map %s", inquiry->name, text);
}

/* @candidate as text, with the deepest folder that holds what it moves of @lost. */
static char *describe(const Inquiry *inquiry, const Candidate *candidate, const GPtrArray *lost)
{
    const char *file = candidate->voter->file;
    size_t length = (size_t)(strrchr(file, '/') - file);
    for (unsigned i = 0; i < lost->len; i++) {
        const Written *entry = lost->pdata[i];
        const char *paths[] = {entry->file, entry->folder};
        for (size_t j = 0; j < G_N_ELEMENTS(paths); j++)
            if (path_is_within(paths[j], candidate->move.from))
                length = MIN(length, shared_length(file, paths[j]));
    }
    const char *from = kept(inquiry, file, length);
    g_autofree char *to = move_apply(&candidate->move, from);
    return move_text(inquiry, (Move){from, to});
}

/* Add the best move for @lost, if more than half of it agrees or, with @any, if one file does. */
static bool elect(Inquiry *inquiry, const GPtrArray *lost, bool any)
{
    g_autoptr(GArray) candidates = g_array_new(false, false, sizeof(Candidate));
    unsigned voters = MIN(lost->len, MAX_VOTERS);
    for (size_t i = 0; i < voters; i++)
        try_endings(inquiry, candidates, lost->pdata[i * lost->len / voters]);
    g_array_sort(candidates, compare_candidates);
    const Candidate *best = (const Candidate *)(void *)candidates->data;
    if (!candidates->len || (!any && 2 * best->votes <= voters))
        return false;
    g_autofree char *text = describe(inquiry, best, lost);
    if (candidates->len > 1 && compare_candidates(best, best + 1) == 0) {
        g_autofree char *other = describe(inquiry, best + 1, lost);
        return any && scan_fail(inquiry->scan,
                                "%s: written elsewhere, and its files fit more than one place; "
                                "give --path-map %s or --path-map %s",
                                inquiry->name, text, other);
    }
    adopt(inquiry, best->move, text);
    return true;
}

static void add_root(Inquiry *inquiry, const char *path)
{
    const char *real = path ? find_folder(inquiry->scan, path) : NULL;
    if (real && !g_ptr_array_find(inquiry->roots, real, NULL))
        g_ptr_array_add(inquiry->roots, (char *)real);
}

static bool is_moved(const Inquiry *inquiry, const char *path)
{
    return move_for(inquiry->scan->builds->moves, path, inquiry->any_case) ||
           move_for(inquiry->moves, path, inquiry->any_case);
}

/* The entries that are to be accounted for. A file that a build has yet to write is not one. */
static GPtrArray *lost_entries(const Inquiry *inquiry, const GArray *entries, bool present_too)
{
    GPtrArray *lost = g_ptr_array_new();
    for (unsigned i = 0; i < entries->len; i++) {
        Written *entry = &g_array_index(entries, Written, i);
        if (!is_moved(inquiry, entry->file) && !path_is_within(entry->file, inquiry->home) &&
            !(inquiry->moves->len && move_for(inquiry->moves, entry->folder, inquiry->any_case)) &&
            (present_too || !is_here(inquiry, entry->file)))
            g_ptr_array_add(lost, entry);
    }
    return lost;
}

/* Whether the database lies in the tree that it describes, or where its commands ran. */
static bool is_at_home(const Inquiry *inquiry, const GArray *entries)
{
    const char *first = g_array_index(entries, Written, 0).folder;
    size_t length = strlen(first);
    for (unsigned i = 0; i < entries->len; i++) {
        const Written *entry = &g_array_index(entries, Written, i);
        length = MIN(length, shared_length(first, entry->folder));
        length = MIN(length, shared_length(first, entry->file));
    }
    const char *top = find_folder(inquiry->scan, kept(inquiry, first, length));
    return top && (path_is_within(inquiry->home, top) || path_is_within(top, inquiry->home));
}

/* A build folder that has not moved along with the sources is taken to be the database's own. */
static void move_build_folder(Inquiry *inquiry, const GArray *entries)
{
    const Written *first = &g_array_index(entries, Written, 0);
    size_t length = strlen(first->folder);
    for (unsigned i = 0; i < entries->len; i++)
        length =
            MIN(length, shared_length(first->folder, g_array_index(entries, Written, i).folder));
    Origin origin = {inquiry->scan, "/", .any_case = inquiry->any_case, .moves = inquiry->moves};
    const char *folder = kept(inquiry, first->folder, length);
    if (find_folder(inquiry->scan, origin_path(&origin, folder)))
        return;
    for (unsigned i = 0; i < entries->len; i++) {
        const char *file = g_array_index(entries, Written, i).file;
        if (!path_is_within(file, folder) &&
            path_is_within(origin_path(&origin, file), inquiry->home))
            return;
    }
    Move move = {folder, inquiry->home};
    g_autofree char *text = move_text(inquiry, move);
    if (!path_is_within(first->file, folder) || !is_moved(inquiry, first->file))
        adopt(inquiry, move, text);
}

/* Whether its commands ran where it lies. Files that are missing then have not moved. */
static bool ran_here(const Inquiry *inquiry, const GArray *entries)
{
    const char *folder = find_folder(inquiry->scan, g_array_index(entries, Written, 0).folder);
    return folder && path_is_within(folder, inquiry->home);
}

void find_moves(Scan *scan, const char *name, const GArray *entries, bool any_case, GArray *moves)
{
    g_autofree char *real = realpath(name, NULL);
    if (!real || !entries->len)
        return;
    g_autoptr(GPtrArray) roots = g_ptr_array_new();
    Inquiry inquiry = {scan, name, NULL, any_case, roots, moves};
    inquiry.home = parent_of(&inquiry, real);
    for (const char *folder = inquiry.home; folder[1]; folder = parent_of(&inquiry, folder))
        add_root(&inquiry, folder);
    g_autoptr(GPtrArray) lost = lost_entries(&inquiry, entries, false);
    if (2 * lost->len <= entries->len && !is_at_home(&inquiry, entries)) {
        /* A copy of a project, whose original is still there. */
        g_autoptr(GPtrArray) all = lost_entries(&inquiry, entries, true);
        elect(&inquiry, all, false);
    } else if (2 * lost->len > entries->len &&
               (lost->len == entries->len || !ran_here(&inquiry, entries))) {
        for (unsigned i = 0; i < scan->inputs->len; i++)
            add_root(&inquiry, scan->inputs->pdata[i]);
        add_root(&inquiry, scan->base);
        add_root(&inquiry, ".");
        while (moves->len < MAX_MOVES && elect(&inquiry, lost, !moves->len)) {
            g_ptr_array_unref(lost);
            lost = lost_entries(&inquiry, entries, false);
        }
    }
    if (moves->len || scan->builds->moves->len)
        move_build_folder(&inquiry, entries);
}
