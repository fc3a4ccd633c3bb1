#include "parse.h"

#include <string.h>

#include "index/error.h"
#include "messages.h"

/*
 * cgraph takes the id of a named object from the address of its name, and numbers the others with
 * a counter that outlives the graph. Graphviz 2.42 visits subgraphs in id order and prints ids, so
 * its output would depend on the heap and on earlier graphs. These ids depend on neither.
 */
typedef struct {
    void *stock;
    IDTYPE next_anonymous;   /* odd, as in cgraph */
    GPtrArray *graph_names;  /* in order of creation */
    GHashTable *id_of_graph; /* name -> id */
} Ids;

/* Above the anonymous ones, as addresses are. */
enum { FIRST_GRAPH_ID = 1 << 30 };

static void *open_ids(Agraph_t *graph, Agdisc_t *discipline)
{
    Ids *ids = g_new(Ids, 1);
    *ids = (Ids){AgIdDisc.open(graph, discipline), GV_FIRST_ANONYMOUS_ID,
                 g_ptr_array_new_with_free_func(g_free), g_hash_table_new(g_str_hash, g_str_equal)};
    return ids;
}

static long map_id(void *state, int kind, char *name, IDTYPE *id, int create)
{
    Ids *ids = state;
    if (!name) {
        *id = ids->next_anonymous;
        ids->next_anonymous += 2;
        return true;
    }
    if (kind != AGRAPH)
        return AgIdDisc.map(ids->stock, kind, name, id, create);
    *id = GPOINTER_TO_SIZE(g_hash_table_lookup(ids->id_of_graph, name));
    if (!*id && create) {
        char *copy = g_strdup(name);
        *id = FIRST_GRAPH_ID + 2 * (IDTYPE)ids->graph_names->len;
        g_ptr_array_add(ids->graph_names, copy);
        g_hash_table_insert(ids->id_of_graph, copy, GSIZE_TO_POINTER(*id));
    }
    return *id != 0;
}

static void free_id(void *state, int kind, IDTYPE id)
{
    if (kind != AGRAPH)
        AgIdDisc.free(((Ids *)state)->stock, kind, id);
}

static char *print_id(void *state, int kind, IDTYPE id)
{
    Ids *ids = state;
    if (kind != AGRAPH)
        return AgIdDisc.print(ids->stock, kind, id);
    return id % 2 ? NULL : ids->graph_names->pdata[(id - FIRST_GRAPH_ID) / 2];
}

static void close_ids(void *state)
{
    Ids *ids = state;
    AgIdDisc.close(ids->stock);
    g_hash_table_unref(ids->id_of_graph);
    g_ptr_array_unref(ids->graph_names);
    g_free(ids);
}

static void register_id(void *state G_GNUC_UNUSED, int kind G_GNUC_UNUSED,
                        void *object G_GNUC_UNUSED)
{
}

typedef struct {
    const char *at, *end;
    bool after_brace;
} Text;

/*
 * The scanner drops what it holds after an error and, in Graphviz 14, after a graph. So it gets a
 * line at a time, and past a closing brace only the byte that it must look ahead.
 */
static int read_text(void *channel, char *buffer, int capacity)
{
    Text *text = channel;
    size_t size = MIN((size_t)(text->end - text->at), text->after_brace ? 1 : (size_t)capacity);
    const char *newline = memchr(text->at, '\n', size);
    if (newline)
        size = (size_t)(newline + 1 - text->at);
    const char *brace = memchr(text->at, '}', size);
    if (brace)
        size = (size_t)(brace + 1 - text->at);
    text->after_brace = brace != NULL;
    memcpy(buffer, text->at, size);
    text->at += size;
    return (int)size;
}

/* A graph keeps pointers to these. */
static Agiddisc_t id_discipline = {.open = open_ids,
                                   .map = map_id,
                                   .free = free_id,
                                   .print = print_id,
                                   .close = close_ids,
                                   .idregister = register_id};
static Agiodisc_t io_discipline;
static Agdisc_t discipline = {GV_MEMORY_DISCIPLINE.id = &id_discipline, .io = &io_discipline};

/*
 * gvContext() makes a node's name its default label, but a graph read before that would be drawn
 * with blank boxes. Doing it on loading protects the caller's graphs as well as ours.
 */
__attribute__((constructor)) static void prepare_cgraph(void)
{
    gv_default_node_attribute("label", "\\N");
    io_discipline = AgIoDisc;
    io_discipline.afread = read_text;
}

/* Read to the end of @text, so that nothing stays in the scanner. Returns how many graphs went. */
static unsigned discard_graphs(Text *text)
{
    unsigned count = 0;
    for (Agraph_t *graph; (graph = agread(text, &discipline)); count++)
        agclose(graph);
    return count;
}

static bool is_syntax_error(const char *dot)
{
    messages_begin();
    discard_graphs(&(Text){.at = dot, .end = dot + strlen(dot)});
    return !messages_end(true, NULL, NULL);
}

/*
 * The scanner keeps what followed the last graph, and stays inside a comment or string that was
 * never closed. It is out of them once a stray bracket is an error again.
 */
static void reset_scanner(void)
{
    static const char *const closers[] = {"*/", "\"", ">"};
    is_syntax_error("");
    for (size_t i = 0; !is_syntax_error("]"); i++)
        is_syntax_error(closers[i % G_N_ELEMENTS(closers)]);
    gv_reset_line_number();
}

Agraph_t *parse_dot(const char *dot, size_t size, GString *warnings, char **error)
{
    Text text = {.at = dot, .end = dot + size};
    reset_scanner();
    messages_begin();
    messages_expect(size);
    Agraph_t *graph = agread(&text, &discipline);
    unsigned more = graph ? discard_graphs(&text) : 0;
    bool valid = messages_end(true, warnings, error);
    reset_scanner();
    if (valid) {
        if (graph && !more)
            return graph;
        if (graph)
            set_error(error, "holds %u graphs; give each a file of its own", more + 1);
        else
            set_error(error, "holds no graph");
    }
    if (graph)
        agclose(graph);
    return NULL;
}
