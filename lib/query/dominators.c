/* The algorithm of Lengauer and Tarjan, with its recursion kept in arrays. */
#include "digraph.h"

/* A vertex by its rank in a depth-first walk. Its links to others are ranks too. */
typedef struct {
    unsigned parent, next_edge; /* of the walk */
    unsigned semi, dominator;
    unsigned ancestor, least;    /* the forest of done vertices, and the least semi on the way up */
    unsigned waiting, neighbour; /* those whose semi it is, as a linked list */
    unsigned first, span, used;  /* all that it dominates have numbers in this range */
} Node;

typedef struct {
    unsigned count;
    Node *nodes;
    unsigned *rank, *stack;
    const unsigned *order;
    Digraph reverse;
} Tree;

static Node node_new(unsigned rank, unsigned parent, unsigned first_edge)
{
    return (Node){.parent = parent,
                  .next_edge = first_edge,
                  .semi = rank,
                  .ancestor = NOWHERE,
                  .least = rank,
                  .waiting = NOWHERE,
                  .span = 1};
}

static void walk(Tree *tree, const Digraph *graph, unsigned *order)
{
    order[0] = 0;
    tree->nodes[0] = node_new(0, NOWHERE, graph->first[0]);
    for (unsigned at = 0, count = 1; at != NOWHERE;) {
        Node *node = &tree->nodes[at];
        if (node->next_edge == graph->first[order[at] + 1]) {
            at = node->parent;
            continue;
        }
        unsigned to = graph->to[node->next_edge++];
        if (to && !tree->rank[to]) {
            tree->nodes[count] = node_new(count, at, graph->first[to]);
            order[count] = to;
            at = tree->rank[to] = count++;
        }
    }
}

/* Of the done vertices from @start upwards, the one with the least semi. Shortens that way. */
static unsigned least_above(Tree *tree, unsigned start)
{
    Node *nodes = tree->nodes;
    if (nodes[start].ancestor == NOWHERE)
        return start;
    unsigned depth = 0;
    for (unsigned at = start; nodes[nodes[at].ancestor].ancestor != NOWHERE;
         at = nodes[at].ancestor)
        tree->stack[depth++] = at;
    while (depth) {
        Node *node = &nodes[tree->stack[--depth]], *above = &nodes[node->ancestor];
        if (nodes[above->least].semi < nodes[node->least].semi)
            node->least = above->least;
        node->ancestor = above->ancestor;
    }
    return nodes[start].least;
}

static void find_dominators(Tree *tree)
{
    Node *nodes = tree->nodes;
    for (unsigned at = tree->count; --at;) {
        Node *node = &nodes[at], *parent = &nodes[node->parent];
        const unsigned *edges = &tree->reverse.first[tree->order[at]];
        for (unsigned edge = edges[0]; edge < edges[1]; edge++) {
            unsigned semi = nodes[least_above(tree, tree->rank[tree->reverse.to[edge]])].semi;
            node->semi = MIN(node->semi, semi);
        }
        node->neighbour = nodes[node->semi].waiting;
        nodes[node->semi].waiting = at;
        node->ancestor = node->parent;
        for (unsigned other = parent->waiting; other != NOWHERE; other = nodes[other].neighbour) {
            unsigned least = least_above(tree, other);
            nodes[other].dominator = nodes[least].semi < nodes[other].semi ? least : node->parent;
        }
        parent->waiting = NOWHERE;
    }
    for (unsigned at = 1; at < tree->count; at++)
        if (nodes[at].dominator != nodes[at].semi)
            nodes[at].dominator = nodes[nodes[at].dominator].dominator;
}

static void assign_ranges(Tree *tree)
{
    for (unsigned at = tree->count; --at;)
        tree->nodes[tree->nodes[at].dominator].span += tree->nodes[at].span;
    for (unsigned at = 1; at < tree->count; at++) {
        Node *node = &tree->nodes[at], *above = &tree->nodes[node->dominator];
        node->first = above->first + 1 + above->used;
        above->used += node->span;
    }
}

/* An edge from something that @vertex dominates only leads back to it, and is no way in. */
static unsigned only_way_in(const Tree *tree, unsigned vertex)
{
    const Node *node = &tree->nodes[tree->rank[vertex]];
    unsigned found = NOWHERE;
    for (unsigned edge = tree->reverse.first[vertex]; edge < tree->reverse.first[vertex + 1];
         edge++) {
        unsigned number = tree->nodes[tree->rank[tree->reverse.to[edge]]].first;
        if (number >= node->first && number < node->first + node->span)
            continue;
        if (found != NOWHERE)
            return NOWHERE;
        found = edge;
    }
    return found;
}

Dominator *digraph_dominators(const Digraph *graph, unsigned *order)
{
    unsigned count = graph->count;
    g_autofree Node *nodes = g_new0(Node, count);
    g_autofree unsigned *rank = g_new0(unsigned, count);
    g_autofree unsigned *stack = g_new(unsigned, count);
    g_autofree unsigned *origins = NULL;
    g_auto(Digraph) reverse = digraph_reverse(graph, &origins);
    Tree tree = {count, nodes, rank, stack, order, reverse};
    walk(&tree, graph, order);
    find_dominators(&tree);
    assign_ranges(&tree);

    Dominator *dominators = g_new(Dominator, count);
    dominators[0] = (Dominator){NOWHERE, NOWHERE};
    for (unsigned vertex = 1; vertex < count; vertex++) {
        unsigned edge = only_way_in(&tree, vertex);
        dominators[vertex] = (Dominator){order[nodes[rank[vertex]].dominator],
                                         edge == NOWHERE ? NOWHERE : origins[edge]};
    }
    return dominators;
}
