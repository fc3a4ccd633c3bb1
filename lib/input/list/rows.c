#include "rows.h"

#include "index/error.h"

typedef struct {
    IndexUnit unit;
    unsigned set; /* 0: it has no exceptions */
} WaitingUnit;

struct Rows {
    inclmap_index *index;
    GHashTable *numbered; /* a number to its IncludeLine */
    GHashTable *sets;     /* a set's number to a GArray of the numbers in it */
    GArray *units;        /* WaitingUnit */
};

/* The value of the last cell `@key=value`, or NULL. */
static const char *value_of(const GPtrArray *row, const char *key)
{
    size_t length = strlen(key);
    for (unsigned i = row->len; i-- > FIRST_EXTRA;) {
        const char *cell = row->pdata[i];
        if (*cell == *key && strncmp(cell, key, length) == 0 && cell[length] == '=')
            return cell + length + 1;
    }
    return NULL;
}

/* That value as a number up to @most. Anything else is an unknown cell, and gives @otherwise. */
static gint64 number_of(const GPtrArray *row, const char *key, gint64 most, gint64 otherwise)
{
    const char *value = value_of(row, key);
    gint64 number;
    return value && g_ascii_string_to_signed(value, 10, 0, most, &number, NULL) ? number
                                                                                : otherwise;
}

static unsigned count_of(const GPtrArray *row, const char *key)
{
    return (unsigned)number_of(row, key, G_MAXUINT, 0);
}

static bool has_word(const GPtrArray *row, const char *word)
{
    for (unsigned i = FIRST_EXTRA; i < row->len; i++)
        if (*(char *)row->pdata[i] == *word && g_str_equal(row->pdata[i], word))
            return true;
    return false;
}

Rows *rows_new(inclmap_index *index)
{
    Rows *rows = g_new(Rows, 1);
    *rows = (Rows){index, g_hash_table_new(NULL, NULL),
                   g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
                   g_array_new(false, false, sizeof(WaitingUnit))};
    return rows;
}

/* A number that no row has belongs to an include that was filtered out, and no longer matters. */
static void add_waiting_units(Rows *rows)
{
    g_autoptr(GArray) ids = g_array_new(false, false, sizeof(unsigned));
    for (unsigned i = 0; i < rows->units->len; i++) {
        WaitingUnit waiting = g_array_index(rows->units, WaitingUnit, i);
        const GArray *set = g_hash_table_lookup(rows->sets, GUINT_TO_POINTER(waiting.set));
        g_array_set_size(ids, 0);
        for (unsigned j = 0; set && j < set->len; j++) {
            const IncludeLine *line = g_hash_table_lookup(
                rows->numbered, GUINT_TO_POINTER(g_array_index(set, unsigned, j)));
            if (line)
                g_array_append_val(ids, line->id);
        }
        waiting.unit.exceptions = (unsigned *)(void *)ids->data;
        waiting.unit.exception_count = ids->len;
        index_add_unit(rows->index, waiting.unit);
    }
    g_array_set_size(rows->units, 0);
    g_hash_table_remove_all(rows->sets);
    g_hash_table_remove_all(rows->numbered);
}

void rows_finish(Rows *rows)
{
    add_waiting_units(rows);
    g_hash_table_unref(rows->numbered);
    g_hash_table_unref(rows->sets);
    g_array_unref(rows->units);
    g_free(rows);
}

/* A number that comes again starts another list, as when lists are joined by cat. */
static void number_line(Rows *rows, unsigned number, IncludeLine *line)
{
    if (g_hash_table_contains(rows->numbered, GUINT_TO_POINTER(number)))
        add_waiting_units(rows);
    g_hash_table_insert(rows->numbered, GUINT_TO_POINTER(number), line);
}

static bool extend_set(Rows *rows, unsigned number, const char *text, char **error)
{
    GArray *set = g_hash_table_lookup(rows->sets, GUINT_TO_POINTER(number));
    if (!set)
        g_hash_table_insert(rows->sets, GUINT_TO_POINTER(number),
                            set = g_array_new(false, false, sizeof(unsigned)));
    for (char *end; *text; text = end + (*end == ' ')) {
        guint64 member = g_ascii_strtoull(text, &end, 10);
        if (end == text || member > G_MAXUINT)
            return fail(error, LIST_EXCEPT "= must have numbers with spaces between them");
        g_array_append_val(set, (unsigned){(unsigned)member});
    }
    return true;
}

static bool add_unit(Rows *rows, File *root, const GPtrArray *row, char **error)
{
    const char *kind = value_of(row, LIST_UNIT), *members = value_of(row, LIST_EXCEPT);
    unsigned set = count_of(row, LIST_SET);
    bool alone = g_strcmp0(kind, LIST_UNIT_ALONE) == 0;
    if (alone || g_strcmp0(kind, LIST_UNIT_BUILT) == 0)
        g_array_append_val(rows->units, ((WaitingUnit){{root, .alone = alone}, set}));
    return !set || !members || extend_set(rows, set, members, error);
}

static bool add_properties(inclmap_index *index, File *file, const GPtrArray *row, char **error)
{
    static const char *const properties[] = {"tooltip", "label", "page", "url", "link"};
    file->size = number_of(row, LIST_SIZE, MAX_FILE_BYTES, file->size);
    if (file->system)
        return index_system_file(index, file->path, value_of(row, "label"), error);
    for (size_t i = 0; i < G_N_ELEMENTS(properties); i++) {
        const char *value = value_of(row, properties[i]);
        if (value && !inclmap_index_set(index, file->path, properties[i], value, error))
            return false;
    }
    return true;
}

static File *file_at(inclmap_index *index, const char *path, bool system, char **error)
{
    return system ? index_system_file(index, path, NULL, error) : index_file(index, path, error);
}

static bool add_include(Rows *rows, File *from, const GPtrArray *row, char **error)
{
    char **cells = (char **)row->pdata;
    const char *to = cells[TO];
    Include include = {.condition = value_of(row, LIST_CONDITION),
                       .line = count_of(row, LIST_LINE)};
    include_set_spelling(&include, cells[*cells[SPELLING] ? SPELLING : TO]);
    if (!include.flags && strpbrk(include.spelling, "<\"") && !*to)
        return fail(error, "%s is not <name>, \"name\" or a path", include.spelling);
    if (!include.flags && (*include.spelling == '<' || *include.spelling == '"'))
        return fail(error, "%s lacks its closing > or \"", include.spelling);
    if (!include.flags && !*to)
        to = include.spelling;
    if (*to && !(include.file = file_at(rows->index, to, has_word(row, LIST_TO_SYSTEM), error)))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(list_flags); i++)
        include.flags |= has_word(row, list_flags[i].word) ? list_flags[i].flag : 0;
    IncludeLine *line = index_include(rows->index, from, include, error);
    unsigned number = count_of(row, LIST_NUMBER);
    if (line && number)
        number_line(rows, number, line);
    return line;
}

bool rows_add(Rows *rows, const GPtrArray *cells, char **error)
{
    File *from = file_at(rows->index, cells->pdata[FROM], has_word(cells, LIST_IN_SYSTEM), error);
    if (!from || !add_properties(rows->index, from, cells, error))
        return false;
    bool is_include = *(char *)cells->pdata[SPELLING] || *(char *)cells->pdata[TO];
    return (is_include ? add_include : add_unit)(rows, from, cells, error);
}
