#include "measure.h"

/* The readable look's boxes, in pixels. */
enum { TEXT_LINE = 15, PAD_X = 16, PAD_Y = 10, LEAST_WIDTH = 39 };

typedef struct {
    guint64 breadth; /* of its nodes, side by side */
    unsigned depth;  /* of its largest node */
    int passing;     /* edges that cross it without ending there */
} Rank;

typedef struct {
    unsigned *of_node;
    Rank *ranks;
    unsigned count;
} Ranking;

/* dot keeps edges short: a node with more edges out than in, or if @late any, moves down. */
static void shorten_edges(const Digraph *graph, const unsigned *finished, unsigned *rank, bool late)
{
    g_autofree unsigned *incoming = g_new0(unsigned, graph->count);
    for (unsigned edge = 0; edge < graph->first[graph->count]; edge++)
        incoming[graph->to[edge]]++;
    for (unsigned i = 0; i < graph->count; i++) {
        unsigned node = finished[i], nearest = G_MAXUINT;
        for (unsigned edge = graph->first[node]; edge < graph->first[node + 1]; edge++)
            if (rank[graph->to[edge]] > rank[node])
                nearest = MIN(nearest, rank[graph->to[edge]]);
        if (nearest != G_MAXUINT &&
            (late || graph->first[node + 1] - graph->first[node] > incoming[node]))
            rank[node] = nearest - 1;
    }
}

/* Longest paths, without the edges that close cycles. */
static Ranking rank_nodes(const View *view, bool late)
{
    g_auto(Digraph) graph = view_digraph(view);
    g_autofree unsigned *finished = g_new0(unsigned, graph.count);
    g_autofree bool *ranked = g_new0(bool, graph.count);
    g_free(digraph_components(&graph, finished));
    unsigned *rank = g_new0(unsigned, graph.count), count = 1;
    for (unsigned i = graph.count; i--;) {
        unsigned node = finished[i];
        ranked[node] = true;
        count = MAX(count, rank[node] + 1);
        for (unsigned edge = graph.first[node]; edge < graph.first[node + 1]; edge++)
            if (!ranked[graph.to[edge]])
                rank[graph.to[edge]] = MAX(rank[graph.to[edge]], rank[node] + 1);
    }
    shorten_edges(&graph, finished, rank, late);
    Rank *ranks = g_new0(Rank, count);
    for (unsigned node = 0; node < graph.count; node++)
        for (unsigned edge = graph.first[node]; edge < graph.first[node + 1]; edge++) {
            unsigned here = rank[node], there = rank[graph.to[edge]];
            if (here != there) {
                ranks[MIN(here, there) + 1].passing++;
                ranks[MAX(here, there)].passing--;
            }
        }
    for (unsigned i = 1; i < count; i++)
        ranks[i].passing += ranks[i - 1].passing;
    return (Ranking){rank, ranks, count};
}

static void ranking_clear(Ranking *ranking)
{
    g_free(ranking->of_node);
    g_free(ranking->ranks);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ranking, ranking_clear)

/* In DejaVu Sans, the widest of the fonts that commonly stand in for Helvetica. */
static unsigned letter_width(const char *at)
{
    static const guint8 widths[128] = {
        ['i'] = 4,  ['j'] = 4,  ['l'] = 4,  ['I'] = 4,  ['J'] = 4,  ['.'] = 4,  [','] = 4,
        [' '] = 4,  ['f'] = 5,  ['t'] = 5,  ['r'] = 5,  ['/'] = 5,  ['-'] = 5,  ['('] = 5,
        [')'] = 5,  ['!'] = 5,  ['|'] = 5,  ['c'] = 7,  ['s'] = 7,  ['x'] = 7,  ['z'] = 7,
        ['_'] = 7,  ['w'] = 11, ['+'] = 11, ['&'] = 11, ['<'] = 11, ['='] = 11, ['>'] = 11,
        ['#'] = 11, ['m'] = 13, ['M'] = 13, ['W'] = 13, ['@'] = 13, ['%'] = 13};
    if (*at & 0x80)
        return g_unichar_isalpha(g_utf8_get_char(at)) && !g_unichar_iswide(g_utf8_get_char(at))
                   ? 9
                   : 14;
    return widths[(guchar)*at] ? widths[(guchar)*at] : g_ascii_isupper(*at) ? 9 : 8;
}

Extent label_extent(const char *label)
{
    unsigned lines = 1, width = 0, widest = 0;
    for (; *label; label = g_utf8_next_char(label)) {
        lines += *label == '\n';
        width = *label == '\n' ? 0 : width + letter_width(label);
        widest = MAX(widest, width);
    }
    return (Extent){MAX(widest + PAD_X, LEAST_WIDTH), lines * TEXT_LINE + PAD_Y};
}

static Extent ranked_extent(const View *view, bool sideways, bool late)
{
    g_auto(Ranking) ranking = rank_nodes(view, late);
    for (unsigned i = 0; i < view->nodes->len; i++) {
        const ViewNode *node = view_node(view, i);
        Rank *rank = &ranking.ranks[ranking.of_node[i]];
        Extent box = label_extent(node->label);
        rank->breadth += (sideways ? box.height : box.width) + NODE_GAP;
        rank->depth = MAX(rank->depth, sideways ? box.width : box.height);
    }
    guint64 along = 0, across = 0;
    for (const Rank *rank = ranking.ranks; rank < ranking.ranks + ranking.count; rank++) {
        along += rank->depth + RANK_GAP;
        across = MAX(across, rank->breadth + (guint64)rank->passing * PASSING_EDGE);
    }
    /* Ranks are shifted against each other to straighten the edges. */
    across += across / (sideways ? 8 : 4);
    along = MIN(along, G_MAXINT / 4);
    across = MIN(across, G_MAXINT / 4);
    return sideways ? (Extent){(unsigned)along, (unsigned)across}
                    : (Extent){(unsigned)across, (unsigned)along};
}

/* dot's own ranks lie between the early and the late ones. */
Extent view_extent(const View *view, bool sideways)
{
    Extent early = ranked_extent(view, sideways, false), late = ranked_extent(view, sideways, true);
    return (Extent){MAX(early.width, late.width), MAX(early.height, late.height)};
}

/*
 * A least-squares fit to the times of a real project's graphs, in about microseconds. dot gives an
 * edge a node of its own on each rank that it passes, and those rule the layout; the square of the
 * real nodes stands for the picture's area.
 */
size_t view_cost(const View *view)
{
    g_auto(Ranking) ranking = rank_nodes(view, false);
    guint64 nodes = view->nodes->len, passing = 0;
    for (unsigned i = 0; i < ranking.count; i++)
        passing += (guint64)ranking.ranks[i].passing;
    passing = MIN(passing, G_MAXINT);
    guint64 cost = 200 + 90 * nodes + 60 * (view->edges->len + passing) + nodes * nodes * 3 / 4 +
                   passing * passing / 12;
    return (size_t)MIN(cost, G_MAXUINT32);
}
