#include "layers.h"

#include <stdbool.h>

/* An edge, as one of its ends sees it. */
typedef struct {
    unsigned other;
    int gain; /* its weight if it leads to the other end, and minus that if it comes from there */
} Tie;

typedef struct {
    GArray **ties; /* by vertex: Tie, within its component */
    double *key;   /* by vertex: what the order is sorted by */
    unsigned *place;
} Order;

static int compare_keys(const void *left, const void *right, void *keys)
{
    /* A Tie starts with its vertex, so this sorts both. */
    unsigned a = *(const unsigned *)left, b = *(const unsigned *)right;
    const double *key = keys;
    return key[a] != key[b] ? (key[a] > key[b]) - (key[a] < key[b]) : (a > b) - (a < b);
}

static void renumber(Order *order, GArray *members)
{
    g_array_sort_with_data(members, compare_keys, order->key);
    for (unsigned i = 0; i < members->len; i++) {
        unsigned vertex = g_array_index(members, unsigned, i);
        order->key[vertex] = order->place[vertex] = i;
    }
}

/* The weight of the edges from @vertex to the members in @set, which has a bit for each place. */
static guint64 weight_into(const Order *order, unsigned vertex, unsigned set)
{
    guint64 weight = 0;
    for (unsigned i = 0; i < order->ties[vertex]->len; i++) {
        Tie tie = g_array_index(order->ties[vertex], Tie, i);
        if (tie.gain > 0 && set >> order->place[tie.other] & 1)
            weight += (unsigned)tie.gain;
    }
    return weight;
}

/* For each set of members, the cheapest way to put them first follows from the smaller sets'. */
static void order_exactly(Order *order, GArray *members)
{
    unsigned all = (1U << members->len) - 1;
    g_autofree guint64 *cost = g_new0(guint64, all + 1);
    g_autofree guint8 *last = g_new0(guint8, all + 1);
    for (unsigned set = 1; set <= all; set++) {
        cost[set] = G_MAXUINT64;
        for (unsigned i = 0; i < members->len; i++) {
            unsigned before = set & ~(1U << i);
            if (before == set || cost[before] >= cost[set])
                continue;
            guint64 total =
                cost[before] + weight_into(order, g_array_index(members, unsigned, i), before);
            if (total < cost[set]) {
                cost[set] = total;
                last[set] = (guint8)i;
            }
        }
    }
    for (unsigned set = all, place = members->len; set; set &= ~(1U << last[set]))
        order->key[g_array_index(members, unsigned, last[set])] = --place;
}

/* Move @vertex to where the least weight runs against the order. Returns whether that helped. */
static bool move_to_best(Order *order, unsigned vertex)
{
    GArray *ties = order->ties[vertex];
    g_array_sort_with_data(ties, compare_keys, order->key);
    const Tie *tie = (const Tie *)(void *)ties->data;
    gint64 cost = 0, now = 0, best = 0;
    double best_key = order->key[tie[0].other] - 1;
    for (unsigned i = 0; i < ties->len; i++) {
        double key = order->key[tie[i].other];
        double next = i + 1 < ties->len ? order->key[tie[i + 1].other] : key + 2;
        cost += tie[i].gain;
        if (compare_keys(&tie[i], &vertex, order->key) < 0)
            now = cost;
        if (next > key && cost < best) {
            best = cost;
            best_key = (key + next) / 2;
        }
    }
    if (best < now)
        order->key[vertex] = best_key;
    return best < now;
}

static void order_by_moves(Order *order, GArray *members)
{
    enum { MAX_ROUNDS = 50 };
    bool moved = true;
    for (unsigned round = 0; moved && round < MAX_ROUNDS; round++) {
        moved = false;
        for (unsigned i = 0; i < members->len; i++)
            moved |= move_to_best(order, g_array_index(members, unsigned, i));
        renumber(order, members);
    }
}

static void append(GArray **array, const void *value, unsigned size)
{
    if (!*array)
        *array = g_array_new(false, false, size);
    g_array_append_vals(*array, value, 1);
}

/* The first guess puts first what uses most and is used least. */
static void find_ties(Order *order, const Digraph *graph, const unsigned *weights,
                      const unsigned *component)
{
    for (unsigned from = 0; from < graph->count; from++)
        for (unsigned edge = graph->first[from]; edge < graph->first[from + 1]; edge++) {
            unsigned to = graph->to[edge];
            if (component[from] != component[to])
                continue;
            append(&order->ties[from], &(Tie){to, (int)weights[edge]}, sizeof(Tie));
            append(&order->ties[to], &(Tie){from, -(int)weights[edge]}, sizeof(Tie));
            order->key[from] -= weights[edge];
            order->key[to] += weights[edge];
        }
}

unsigned *order_in_layers(const Digraph *graph, const unsigned *weights, const unsigned *component)
{
    g_autofree GArray **ties = g_new0(GArray *, graph->count);
    g_autofree GArray **members = g_new0(GArray *, graph->count + 1);
    g_autofree double *key = g_new0(double, graph->count);
    Order order = {ties, key, g_new0(unsigned, graph->count)};
    find_ties(&order, graph, weights, component);
    for (unsigned vertex = 0; vertex < graph->count; vertex++)
        if (ties[vertex])
            append(&members[component[vertex]], &vertex, sizeof vertex);
    for (unsigned i = 0; i <= graph->count; i++) {
        g_autoptr(GArray) tangle = members[i];
        if (!tangle)
            continue;
        renumber(&order, tangle);
        (tangle->len <= EXACT_LAYERS ? order_exactly : order_by_moves)(&order, tangle);
        renumber(&order, tangle);
    }
    for (unsigned vertex = 0; vertex < graph->count; vertex++)
        g_clear_pointer(&ties[vertex], g_array_unref);
    return order.place;
}
