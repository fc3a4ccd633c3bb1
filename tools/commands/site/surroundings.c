#include "surroundings.h"

typedef struct {
    unsigned start;
    inclmap_direction way;
    bool unconditional; /* follow only such lines */
} Walk;

struct Surroundings {
    const Model *model;
    guint64 *hashes;      /* by node: of all that a picture can show of it and its includes */
    unsigned *ends[WAYS]; /* where the lines of Model.sorted lead, packed for speed */

    /* The last walk. */
    Walk walk;
    unsigned *queue, length;
    unsigned *stamps, stamp; /* by node: it was met if they are equal */
    unsigned *parents;
};

static guint64 short_hash(const Digest *digest)
{
    g_autofree char *digits = g_strndup(digest->hex, 2 * sizeof(guint64));
    return g_ascii_strtoull(digits, NULL, 16);
}

static guint64 hash_text(const GString *text)
{
    Digest digest = digest_data(text->str, text->len);
    return short_hash(&digest);
}

static void append_field(GString *text, const char *field)
{
    g_string_append_c(g_string_append(text, field ? field : "\1"), '\0');
}

/* Line numbers are in no picture, and so stay out. */
static guint64 hash_line(const Model *model, const Line *line, GString *text)
{
    g_autofree char *spelling = inclmap_include_spelling(line->include);
    append_field(g_string_truncate(text, 0), spelling);
    append_field(text, line_note(model, line)->text);
    for (unsigned way = 0; way < WAYS; way++)
        append_field(text, model_node(model, line->ends[way])->name);
    g_string_append_c(text, (char)inclmap_include_kind(line->include));
    for (unsigned trait = 1; trait <= INCLMAP_UNDRAWN; trait <<= 1)
        g_string_append_c(text, inclmap_include_is(line->include, trait) ? 'y' : 'n');
    return hash_text(text);
}

static guint64 hash_node(const Model *model, unsigned number, const guint64 *lines, GString *text)
{
    static const char *const properties[] = {"label", "tooltip", "link", "url"};
    const Node *node = model_node(model, number);
    const unsigned *first = &model->first[INCLMAP_INCLUDES][number];
    append_field(g_string_truncate(text, 0), node->name);
    for (size_t i = 0; node->kind == KIND_FILE && i < G_N_ELEMENTS(properties); i++)
        append_field(text, inclmap_index_get(model->index, node->path, properties[i]));
    g_string_append_len(text, (const char *)&lines[first[0]],
                        (gssize)((first[1] - first[0]) * sizeof *lines));
    return hash_text(text);
}

/* A unit's exceptions count as part of its source file. */
static guint64 *hash_nodes(const Model *model)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree guint64 *lines = g_new0(guint64, model->lines->len + 1);
    guint64 *hashes = g_new0(guint64, model->nodes->len + 1);
    for (unsigned i = 0; i < model->lines->len; i++)
        lines[i] = hash_line(model, model_line(model, i), text);
    for (unsigned i = 0; i < model->nodes->len; i++)
        hashes[i] = hash_node(model, i, lines, text);
    for (unsigned i = 0; i < model->units->len; i++) {
        Unit unit = g_array_index(model->units, Unit, i);
        size_t size;
        const unsigned *set = g_bytes_get_data(model->exceptions->pdata[unit.exceptions], &size);
        guint64 sum = hashes[unit.root];
        for (size_t j = 0; j < size / sizeof *set; j++)
            sum += lines[set[j]];
        g_string_append_len(g_string_truncate(text, 0), (const char *)&sum, sizeof sum);
        hashes[unit.root] = hash_text(text);
    }
    return hashes;
}

Surroundings *surroundings_new(const Model *model)
{
    unsigned count = model->nodes->len;
    Surroundings *surroundings = g_new(Surroundings, 1);
    *surroundings =
        (Surroundings){model, hash_nodes(model), .queue = g_new0(unsigned, count),
                       .stamps = g_new0(unsigned, count), .parents = g_new0(unsigned, count)};
    for (unsigned way = 0; way < WAYS; way++) {
        surroundings->ends[way] = g_new(unsigned, model->lines->len);
        for (unsigned i = 0; i < model->lines->len; i++)
            surroundings->ends[way][i] = model_line(model, model->sorted[way][i])->ends[way];
    }
    return surroundings;
}

void surroundings_free(Surroundings *surroundings)
{
    for (unsigned way = 0; way < WAYS; way++)
        g_free(surroundings->ends[way]);
    g_free(surroundings->hashes);
    g_free(surroundings->queue);
    g_free(surroundings->stamps);
    g_free(surroundings->parents);
    g_free(surroundings);
}

static void take_walk(Surroundings *around, Walk walk)
{
    const Model *model = around->model;
    if (around->stamp && around->walk.start == walk.start && around->walk.way == walk.way &&
        around->walk.unconditional == walk.unconditional)
        return;
    const unsigned *first = model->first[walk.way], *ends = around->ends[walk.way];
    unsigned stamp = ++around->stamp, length = 1;
    around->queue[0] = walk.start;
    around->stamps[walk.start] = stamp;
    for (unsigned done = 0; done < length; done++)
        for (unsigned node = around->queue[done], i = first[node]; i < first[node + 1]; i++) {
            if (around->stamps[ends[i]] == stamp ||
                (walk.unconditional &&
                 line_note(model, model_line(model, model->sorted[walk.way][i]))->conditional))
                continue;
            around->stamps[ends[i]] = stamp;
            around->parents[ends[i]] = node;
            around->queue[length++] = ends[i];
        }
    around->walk = walk;
    around->length = length;
}

guint64 surroundings_hash(Surroundings *surroundings, unsigned file)
{
    guint64 sum = 0;
    for (inclmap_direction way = INCLMAP_INCLUDES; way <= INCLMAP_INCLUDED_BY; way++) {
        take_walk(surroundings, (Walk){file, way, false});
        for (unsigned i = 0; i < surroundings->length; i++)
            sum += surroundings->hashes[surroundings->queue[i]];
    }
    return sum;
}

void surroundings_add_fact(Surroundings *surroundings, unsigned file, const Digest *fact)
{
    surroundings->hashes[file] += short_hash(fact);
}

bool surroundings_return(Surroundings *surroundings, unsigned file)
{
    const Line *line;
    for (unsigned i = 0; (line = node_line(surroundings->model, file, INCLMAP_INCLUDED_BY, i));
         i++) {
        unsigned includer = line->ends[INCLMAP_INCLUDED_BY];
        take_walk(surroundings, (Walk){file, INCLMAP_INCLUDES, false});
        if (includer != file && surroundings->stamps[includer] == surroundings->stamp)
            return true;
    }
    return false;
}

bool surroundings_always(Surroundings *surroundings, unsigned file, inclmap_direction way,
                         unsigned other, unsigned *through)
{
    take_walk(surroundings, (Walk){file, way, true});
    *through = surroundings->parents[other];
    return other != file && surroundings->stamps[other] == surroundings->stamp;
}
