#include "origin.h"

#include <string.h>
#include <unistd.h>

#include "spelling.h"

static bool exists(const char *path)
{
    return access(path, F_OK) == 0;
}

char *origin_whole(const Origin *origin, const char *path)
{
    char *whole = *path == '/' ? g_strdup(path) : g_build_filename(origin->folder, path, NULL);
    if ((!strchr(path, '\\') && !has_drive(path)) || exists(whole))
        return whole;
    g_free(whole);
    g_autofree char *spelled = unix_spelling(path);
    return g_build_filename(*spelled == '/' ? "/" : origin->folder, spelled, NULL);
}

const Move *move_for(const GArray *moves, const char *path, bool any_case)
{
    const Move *best = NULL;
    for (unsigned i = 0; moves && i < moves->len; i++) {
        const Move *move = &g_array_index(moves, Move, i);
        size_t length = move->from[1] ? strlen(move->from) : 0;
        int order = any_case ? g_ascii_strncasecmp(path, move->from, length)
                             : strncmp(path, move->from, length);
        if (!order && (!path[length] || path[length] == '/') &&
            (!best || length >= strlen(best->from)))
            best = move;
    }
    return best;
}

char *move_apply(const Move *move, const char *path)
{
    return g_build_filename(move->to, path + strlen(move->from), NULL);
}

/* Takes @path. */
static char *in_its_case(const Origin *origin, char *path)
{
    char *real = origin->any_case && !exists(path) ? name_on_disk(origin->scan, "/", path) : NULL;
    if (!real)
        return path;
    g_free(path);
    return real;
}

/*
 * `..` is left in where that works, as it may follow a symbolic link. A move that was only worked
 * out may be too wide, so it spares what is still in its old place alone, such as an SDK.
 */
static char *locate(const Origin *origin, const char *whole)
{
    g_autofree char *tidy = g_canonicalize_filename(whole, "/");
    const Move *given = move_for(origin->scan->builds->moves, tidy, origin->any_case);
    const Move *move = given ? given : move_for(origin->moves, tidy, origin->any_case);
    g_autofree char *moved = move ? in_its_case(origin, move_apply(move, tidy)) : NULL;
    if (moved && (given || exists(moved) || !exists(tidy)))
        return g_steal_pointer(&moved);
    return exists(whole) ? g_strdup(whole) : in_its_case(origin, g_steal_pointer(&tidy));
}

const char *origin_path(const Origin *origin, const char *path)
{
    g_autofree char *whole = origin_whole(origin, path);
    g_autofree char *key = g_strconcat(origin->any_case ? "*" : "", whole, NULL);
    char *known = origin->known ? g_hash_table_lookup(origin->known, key) : NULL;
    if (known)
        return known;
    g_autofree char *here = locate(origin, whole);
    known = g_string_chunk_insert_const(origin->scan->strings, here);
    if (origin->known)
        g_hash_table_insert(origin->known, g_steal_pointer(&key), known);
    return known;
}
