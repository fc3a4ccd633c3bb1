#include "model.h"

#include <stdlib.h>
#include <string.h>

const char *const kind_words[] = {"", "system", "not found", "ambiguous", "excluded"};

typedef struct {
    Model *model;
    GHashTable *unresolved[KIND_AMBIGUOUS + 1]; /* by kind: a name to its node's number, plus 1 */
    GHashTable *notes;                          /* likewise */
} Builder;

/* Jekyll, which GitHub Pages runs, drops names that start with an underscore. */
char *page_id(const char *path)
{
    g_autofree char *id = inclmap_file_id(path);
    return g_strconcat(*id == '_' ? "x" : "", id, NULL);
}

static unsigned add_node(Model *model, NodeKind kind, const char *path, const char *name)
{
    Node node = {kind, path, g_strdup(name), .id = kind == KIND_FILE ? page_id(path) : NULL};
    g_array_append_val(model->nodes, node);
    if (path)
        g_hash_table_insert(model->by_path, (char *)path, GUINT_TO_POINTER(model->nodes->len));
    return model->nodes->len - 1;
}

static void add_files(Model *model)
{
    inclmap_index *index = model->index;
    size_t count = inclmap_index_file_count(index);
    g_autofree size_t *down = g_new0(size_t, count + 1), *up = g_new0(size_t, count + 1);
    inclmap_index_count_deps(index, down, up);
    const char *path;
    for (size_t i = 0; i < count; i++) {
        if (inclmap_file_is_hidden(index, path = inclmap_index_file(index, i)))
            continue;
        Node *node = model_node(model, add_node(model, KIND_FILE, path, path));
        node->all[INCLMAP_INCLUDES] = down[i];
        node->all[INCLMAP_INCLUDED_BY] = up[i];
    }
    model->file_count = model->nodes->len;
    for (size_t i = 0; (path = inclmap_index_file(index, i)); i++)
        if (!g_hash_table_contains(model->by_path, path))
            add_node(model, KIND_EXCLUDED, path, "an excluded file");
    for (size_t i = 0; (path = inclmap_index_system_file(index, i)); i++) {
        const char *label = inclmap_index_get(index, path, "label");
        g_autofree char *name = g_path_get_basename(path);
        add_node(model, KIND_SYSTEM, path, label ? label : name);
    }
}

static unsigned find_target(Builder *builder, const inclmap_include *include)
{
    const char *path = inclmap_include_target(include);
    if (path)
        return node_number(builder->model, path);
    inclmap_kind found = inclmap_include_kind(include);
    NodeKind kind = found == INCLMAP_MISSING     ? KIND_MISSING
                    : found == INCLMAP_AMBIGUOUS ? KIND_AMBIGUOUS
                                                 : KIND_SYSTEM;
    g_autofree char *spelling = inclmap_include_spelling(include);
    bool enclosed =
        inclmap_include_is(include, INCLMAP_ANGLED) || inclmap_include_is(include, INCLMAP_QUOTED);
    if (enclosed)
        spelling[strlen(spelling) - 1] = '\0';
    unsigned number =
        GPOINTER_TO_UINT(g_hash_table_lookup(builder->unresolved[kind], spelling + enclosed));
    if (!number) {
        number = add_node(builder->model, kind, NULL, spelling + enclosed) + 1;
        g_hash_table_insert(builder->unresolved[kind], model_node(builder->model, number - 1)->name,
                            GUINT_TO_POINTER(number));
    }
    return number - 1;
}

static unsigned find_note(Builder *builder, const inclmap_include *include)
{
    const char *condition = inclmap_include_condition(include);
    bool undecided = inclmap_include_is(include, INCLMAP_UNDECIDED);
    g_autoptr(GString) text = g_string_new(NULL);
    if (inclmap_include_is(include, INCLMAP_IMPORTED))
        g_string_append(text, ", import");
    if (inclmap_include_is(include, INCLMAP_FORCED))
        g_string_append(text, ", from the command line");
    if (condition)
        g_string_append(g_string_append(text, ", if "), condition);
    if (undecided)
        g_string_append(text, ", undecided");
    if (!text->len)
        return 0;
    unsigned number = GPOINTER_TO_UINT(g_hash_table_lookup(builder->notes, text->str + 2));
    if (!number) {
        Note note = {g_strdup(text->str + 2), condition || undecided};
        number = g_array_append_val(builder->model->notes, note)->len;
        g_hash_table_insert(builder->notes, note.text, GUINT_TO_POINTER(number));
    }
    return number - 1;
}

static void add_lines(Builder *builder)
{
    Model *model = builder->model;
    for (unsigned node = 0, count = model->nodes->len; node < count; node++) {
        const char *path = model_node(model, node)->path;
        const inclmap_include *include;
        for (size_t i = 0;
             (include = inclmap_index_include(model->index, path, INCLMAP_INCLUDES, i)); i++) {
            Line line = {
                include, {find_target(builder, include), node}, find_note(builder, include)};
            g_array_append_val(model->lines, line);
            g_hash_table_insert(model->by_include, (void *)include,
                                GUINT_TO_POINTER(model->lines->len));
        }
    }
}

static void sort_lines(Model *model, inclmap_direction way)
{
    unsigned *first = model->first[way] = g_new0(unsigned, model->nodes->len + 1);
    model->sorted[way] = g_new(unsigned, model->lines->len);
    for (unsigned line = 0; line < model->lines->len; line++)
        first[model_line(model, line)->ends[!way]]++;
    for (unsigned node = 0; node < model->nodes->len; node++)
        first[node + 1] += first[node];
    for (unsigned line = model->lines->len; line--;)
        model->sorted[way][--first[model_line(model, line)->ends[!way]]] = line;
}

static void count_neighbours(Model *model, inclmap_direction way)
{
    g_autofree unsigned *counted_for = g_new0(unsigned, model->file_count + 1);
    for (unsigned file = 0; file < model->file_count; file++) {
        const Line *line;
        counted_for[file] = file + 1;
        for (unsigned i = 0; (line = node_line(model, file, way, i)); i++)
            if (line->ends[way] < model->file_count && counted_for[line->ends[way]] != file + 1) {
                counted_for[line->ends[way]] = file + 1;
                model_node(model, file)->direct[way]++;
            }
    }
}

static void add_fit(Node *node, unsigned other)
{
    if (!node->fits)
        node->fits = g_array_new(false, false, sizeof(unsigned));
    g_array_append_val(node->fits, other);
}

/* An ambiguous name fits each file whose path ends in it. */
static void find_fits(Model *model, GHashTable *ambiguous)
{
    for (unsigned file = 0; file < model->file_count; file++)
        for (const char *end = model_node(model, file)->path; end; end = strchr(end, '/')) {
            end += *end == '/';
            unsigned number = GPOINTER_TO_UINT(g_hash_table_lookup(ambiguous, end));
            if (!number)
                continue;
            add_fit(model_node(model, number - 1), file);
            add_fit(model_node(model, file), number - 1);
        }
}

static int compare_numbers(const void *left, const void *right)
{
    return (int)*(const unsigned *)left - (int)*(const unsigned *)right;
}

/* Units with the same exceptions share them. */
static void add_units(Model *model)
{
    g_autoptr(GHashTable) known = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    g_autoptr(GArray) lines = g_array_sized_new(false, false, sizeof(unsigned), 1);
    const char *path;
    for (size_t unit = 0; (path = inclmap_index_unit(model->index, unit)); unit++) {
        const inclmap_include *include;
        g_array_set_size(lines, 0);
        while ((include = inclmap_unit_exception(model->index, unit, lines->len)))
            g_array_append_vals(lines, &(unsigned){line_number(model, include)}, 1);
        g_array_sort(lines, compare_numbers);
        g_autoptr(GBytes) set = g_bytes_new(lines->data, lines->len * sizeof(unsigned));
        unsigned number = GPOINTER_TO_UINT(g_hash_table_lookup(known, set));
        if (!number) {
            g_ptr_array_add(model->exceptions, g_bytes_ref(set));
            g_hash_table_insert(known, set, GUINT_TO_POINTER(number = model->exceptions->len));
        }
        g_array_append_val(model->units, ((Unit){node_number(model, path), number - 1}));
    }
}

static void clear_node(void *data)
{
    Node *node = data;
    g_free(node->name);
    g_free(node->id);
    g_clear_pointer(&node->fits, g_array_unref);
}

static void clear_note(void *note)
{
    g_free(((Note *)note)->text);
}

static Model *model_new_empty(inclmap_index *index)
{
    Model *model = g_new(Model, 1);
    *model = (Model){index,
                     .nodes = g_array_new(false, false, sizeof(Node)),
                     .notes = g_array_new(false, false, sizeof(Note)),
                     .units = g_array_new(false, false, sizeof(Unit)),
                     .lines = g_array_new(false, false, sizeof(Line)),
                     .exceptions = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref),
                     .by_path = g_hash_table_new(g_str_hash, g_str_equal),
                     .by_include = g_hash_table_new(NULL, NULL)};
    g_array_set_clear_func(model->nodes, clear_node);
    g_array_set_clear_func(model->notes, clear_note);
    g_array_append_val(model->notes, ((Note){g_strdup(""), false}));
    return model;
}

Model *model_new(inclmap_index *index)
{
    Model *model = model_new_empty(index);
    g_autoptr(GHashTable) system = g_hash_table_new(g_str_hash, g_str_equal),
                          missing = g_hash_table_new(g_str_hash, g_str_equal),
                          ambiguous = g_hash_table_new(g_str_hash, g_str_equal),
                          notes = g_hash_table_new(g_str_hash, g_str_equal);
    add_files(model);
    add_lines(&(Builder){model, {NULL, system, missing, ambiguous}, notes});
    for (inclmap_direction way = INCLMAP_INCLUDES; way <= INCLMAP_INCLUDED_BY; way++) {
        sort_lines(model, way);
        count_neighbours(model, way);
    }
    find_fits(model, ambiguous);
    add_units(model);
    return model;
}

void model_free(Model *model)
{
    for (unsigned way = 0; way < WAYS; way++) {
        g_free(model->first[way]);
        g_free(model->sorted[way]);
    }
    g_array_unref(model->nodes);
    g_array_unref(model->notes);
    g_array_unref(model->units);
    g_array_unref(model->lines);
    g_ptr_array_unref(model->exceptions);
    g_hash_table_unref(model->by_path);
    g_hash_table_unref(model->by_include);
    g_free(model);
}
