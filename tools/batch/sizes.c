/*
 * Each file has a ticket, and one more for each of its includes. Shuffle all the tickets: the more
 * a file reaches, the sooner one of those comes up. The mean of several shuffles gives the
 * estimate.
 */
#include "sizes.h"

enum { WAYS = 2, SHUFFLES = 24 };

struct Sizes {
    GHashTable *positions; /* the index's own string to its position plus 1 */
    unsigned files;
    size_t *of_file[WAYS];
};

/* The neighbours of file F are to[first[F]] up to to[first[F + 1]]. */
typedef struct {
    unsigned *first;
    GArray *to;
} Neighbours;

static unsigned position_of(const Sizes *sizes, const char *path)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(sizes->positions, path));
}

/* Also add the tickets for this direction. */
static Neighbours find_neighbours(const Sizes *sizes, inclmap_index *index, inclmap_direction way,
                                  GArray *tickets)
{
    Neighbours next = {g_new0(unsigned, sizes->files + 1),
                       g_array_new(false, false, sizeof(unsigned))};
    for (unsigned file = 0; file < sizes->files; file++) {
        const char *path = inclmap_index_file(index, file);
        const inclmap_include *include;
        g_array_append_val(tickets, file);
        for (size_t i = 0; (include = inclmap_index_include(index, path, way, i)); i++) {
            unsigned other =
                position_of(sizes, way == INCLMAP_INCLUDES ? inclmap_include_target(include)
                                                           : inclmap_include_file(include));
            g_array_append_val(tickets, file);
            if (other--)
                g_array_append_val(next.to, other);
        }
        next.first[file + 1] = next.to->len;
    }
    return next;
}

/* Add to each file's wait the turn of the first ticket that it reaches; @back leads towards it. */
static void draw_tickets(unsigned files, GArray *tickets, const Neighbours *back, GRand *random,
                         guint64 *waits)
{
    g_autofree bool *served = g_new0(bool, files);
    g_autofree unsigned *queue = g_new(unsigned, files);
    unsigned *pile = (unsigned *)(void *)tickets->data;
    for (unsigned turn = 0, done = 0, end = 0; end < files; turn++) {
        unsigned pick = turn + g_rand_int(random) % (tickets->len - turn), owner = pile[pick];
        pile[pick] = pile[turn];
        pile[turn] = owner;
        if (served[owner])
            continue;
        served[queue[end++] = owner] = true;
        for (; done < end; done++) {
            waits[queue[done]] += turn + 1;
            for (unsigned i = back->first[queue[done]]; i < back->first[queue[done] + 1]; i++) {
                unsigned other = g_array_index(back->to, unsigned, i);
                if (!served[other])
                    served[queue[end++] = other] = true;
            }
        }
    }
}

static size_t *estimate(unsigned files, GArray *tickets, const Neighbours *back)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree guint64 *waits = g_new0(guint64, files);
    for (unsigned i = 0; i < SHUFFLES; i++)
        draw_tickets(files, tickets, back, random, waits);
    size_t *sizes = g_new(size_t, files);
    for (unsigned file = 0; file < files; file++)
        sizes[file] = (size_t)((guint64)SHUFFLES * (tickets->len + 1) / waits[file]);
    return sizes;
}

Sizes *sizes_new(inclmap_index *index)
{
    Sizes *sizes = g_new(Sizes, 1);
    sizes->positions = g_hash_table_new(NULL, NULL);
    sizes->files = (unsigned)inclmap_index_file_count(index);
    for (unsigned file = 0; file < sizes->files; file++)
        g_hash_table_insert(sizes->positions, (char *)inclmap_index_file(index, file),
                            GUINT_TO_POINTER(file + 1));
    GArray *tickets[WAYS];
    Neighbours next[WAYS];
    for (inclmap_direction way = INCLMAP_INCLUDES; way <= INCLMAP_INCLUDED_BY; way++) {
        tickets[way] = g_array_new(false, false, sizeof(unsigned));
        next[way] = find_neighbours(sizes, index, way, tickets[way]);
    }
    for (unsigned way = 0; way < WAYS; way++) {
        sizes->of_file[way] = estimate(sizes->files, tickets[way], &next[!way]);
        g_array_unref(tickets[way]);
        g_array_unref(next[!way].to);
        g_free(next[!way].first);
    }
    return sizes;
}

void sizes_free(Sizes *sizes)
{
    g_hash_table_unref(sizes->positions);
    for (unsigned way = 0; way < WAYS; way++)
        g_free(sizes->of_file[way]);
    g_free(sizes);
}

size_t sizes_of(const Sizes *sizes, Choice choice)
{
    unsigned position = position_of(sizes, choice.root);
    return position ? sizes->of_file[choice.direction][position - 1] : 0;
}
