/* Writing an include list. */
#include <string.h>

#include "list.h"

/* Whether the reader would give @cell back as it is. */
static bool survives(const char *cell, bool is_path)
{
    size_t length = 0;
    while (cell[length] > '!' && cell[length] < 0x7F && cell[length] != '\\')
        length++;
    if (!cell[length]) /* as nearly all are */
        return *cell != '#' && *cell != '`';
    length = strlen(cell);
    if (!g_utf8_validate(cell, -1, NULL) || strpbrk(cell, is_path ? "\t\r\n\\" : "\t\r\n"))
        return false;
    gunichar first = g_utf8_get_char(cell), last = g_utf8_get_char(g_utf8_prev_char(cell + length));
    return g_unichar_isgraph(first) && g_unichar_isgraph(last) && first != '#' && first != '`';
}

/* @row has the three fixed cells and any others. */
static void write_row(const GPtrArray *row, FILE *stream)
{
    char **cells = (char **)row->pdata;
    bool plain = *cells[0] != '"' && *cells[2] != '"' && !g_str_has_prefix(cells[1], "\"\"") &&
                 !g_str_has_prefix(cells[1], "\"<") && (*cells[1] || !list_looks_joined(cells[0]));
    plain = plain && !list_looks_like_header(cells);
    for (unsigned i = 0; i < row->len; i++)
        plain = plain && survives(cells[i], i < 3);
    unsigned count = row->len;
    while (plain && !*cells[count - 1])
        count--;
    for (unsigned i = 0; i < count; i++) {
        g_autofree char *escaped = plain ? NULL : g_uri_escape_string(cells[i], "/<>=", false);
        if (i)
            putc_unlocked('\t', stream);
        fputs_unlocked(plain ? cells[i] : escaped, stream);
    }
    fputs_unlocked(plain ? "\n" : "\t" LIST_ESCAPED "\n", stream);
}

typedef struct {
    FILE *stream;
    GPtrArray *row;
    GPtrArray *owned; /* those of the row's cells that are to be freed */
    /* Only for a detailed list. By IncludeLine.id: 0 unless some unit has it as an exception. */
    unsigned *numbers;
    unsigned numbered;
} Writer;

static void add_cell(Writer *writer, const char *cell)
{
    g_ptr_array_add(writer->row, (char *)cell);
}

/* Takes @cell. */
static void add_own_cell(Writer *writer, char *cell)
{
    g_ptr_array_add(writer->row, cell);
    g_ptr_array_add(writer->owned, cell);
}

/* Takes @spelling, which may be NULL. */
static void start_row(Writer *writer, const File *file, char *spelling, const File *target)
{
    g_ptr_array_set_size(writer->row, 0);
    g_ptr_array_set_size(writer->owned, 0);
    add_cell(writer, file->path);
    add_own_cell(writer, spelling ? spelling : g_strdup(""));
    add_cell(writer, target && !target->unresolved ? target->path : "");
    if (file->system)
        add_cell(writer, LIST_IN_SYSTEM);
    if (target && target->system)
        add_cell(writer, LIST_TO_SYSTEM);
}

static void add_text(Writer *writer, const char *key, const char *value)
{
    if (value)
        add_own_cell(writer, g_strconcat(key, "=", value, NULL));
}

static void add_number(Writer *writer, const char *key, gint64 number, gint64 least)
{
    if (number >= least)
        add_own_cell(writer, g_strdup_printf("%s=%" G_GINT64_FORMAT, key, number));
}

/* A file needs no row of its own if that would say nothing, and its includes name it. */
static void write_file(Writer *writer, const File *file, bool has_includes)
{
    start_row(writer, file, NULL, NULL);
    add_text(writer, "link",
             file->link == LINK_PAGE || file->system ? NULL : link_names[file->link]);
    add_text(writer, "label", file->label);
    add_text(writer, "page", file->page);
    add_text(writer, "url", file->url);
    add_text(writer, "tooltip", file->tooltip);
    if (writer->numbers)
        add_number(writer, LIST_SIZE, file->size, 0);
    if (!has_includes || writer->row->len > FIRST_EXTRA)
        write_row(writer->row, writer->stream);
}

static void start_include(Writer *writer, const File *from, const Include *include)
{
    /* Bare, an unresolved spelling would be read as a path. */
    unsigned form = include->flags | (include->file->unresolved ? INCLUDE_QUOTED : 0);
    start_row(writer, from, spelling_as_written(include->spelling, form), include->file);
    unsigned flags = include->flags & ~(from->system ? (unsigned)INCLUDE_UNDRAWN : 0);
    for (size_t i = 0; i < G_N_ELEMENTS(list_flags); i++)
        if (flags & list_flags[i].flag)
            add_cell(writer, list_flags[i].word);
    add_text(writer, LIST_CONDITION, include->condition);
}

void inclmap_index_write_list(inclmap_index *index, FILE *stream)
{
    index_seal(index);
    g_autoptr(GPtrArray) row = g_ptr_array_new(), owned = g_ptr_array_new_with_free_func(g_free);
    Writer writer = {stream, row, .owned = owned};
    for (unsigned i = 0; i < index->files->len; i++) {
        const File *file = index->files->pdata[i];
        unsigned count;
        const Include *includes = file_neighbours(file, INCLMAP_INCLUDES, &count);
        write_file(&writer, file, count);
        for (unsigned j = 0; j < count; j++) {
            start_include(&writer, file, &includes[j]);
            write_row(row, stream);
        }
    }
}

static void write_lines(Writer *writer, const GPtrArray *files)
{
    for (unsigned i = 0; i < files->len; i++) {
        unsigned count;
        const IncludeLine *const *lines = file_lines(files->pdata[i], INCLMAP_INCLUDES, &count);
        write_file(writer, files->pdata[i], count);
        for (unsigned j = 0; j < count; j++) {
            Include include = line_as_include(lines[j]);
            start_include(writer, lines[j]->from, &include);
            add_number(writer, LIST_LINE, include.line, 1);
            if (writer->numbers[lines[j]->id])
                add_number(writer, LIST_NUMBER, writer->numbers[lines[j]->id] = ++writer->numbered,
                           1);
            write_row(writer->row, writer->stream);
        }
    }
}

/* Sorted, they do not depend on the order in which the index was filled. */
static void write_set(Writer *writer, const IndexUnit *unit, unsigned set)
{
    enum { NUMBERS_IN_A_ROW = 50000 }; /* within the reader's limit on a row */
    g_autoptr(GArray) numbers = g_array_new(false, false, sizeof(unsigned));
    for (unsigned i = 0; i < unit->exception_count; i++)
        g_array_append_val(numbers, writer->numbers[unit->exceptions[i]]);
    g_array_sort(numbers, compare_unsigned);
    for (unsigned first = 0; first < numbers->len; first += NUMBERS_IN_A_ROW) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (unsigned i = first; i < MIN(numbers->len, first + NUMBERS_IN_A_ROW); i++) {
            char digits[sizeof " 4294967295"];
            g_snprintf(digits, sizeof digits, " %u", g_array_index(numbers, unsigned, i));
            g_string_append(text, digits + (i == first));
        }
        start_row(writer, unit->root, NULL, NULL);
        add_number(writer, LIST_SET, set, 1);
        add_text(writer, LIST_EXCEPT, text->str);
        write_row(writer->row, writer->stream);
    }
}

static void write_units(Writer *writer, const GArray *units)
{
    g_autoptr(GHashTable) sets = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < units->len; i++) {
        const IndexUnit *unit = &g_array_index(units, IndexUnit, i);
        unsigned set = GPOINTER_TO_UINT(g_hash_table_lookup(sets, unit->exceptions));
        if (!set && unit->exception_count) {
            set = g_hash_table_size(sets) + 1;
            g_hash_table_insert(sets, (unsigned *)unit->exceptions, GUINT_TO_POINTER(set));
            write_set(writer, unit, set);
        }
        start_row(writer, unit->root, NULL, NULL);
        add_text(writer, LIST_UNIT, unit->alone ? LIST_UNIT_ALONE : LIST_UNIT_BUILT);
        add_number(writer, LIST_SET, set, 1);
        write_row(writer->row, writer->stream);
    }
}

void inclmap_index_write_detail(inclmap_index *index, FILE *stream)
{
    index_seal(index);
    g_autoptr(GPtrArray) row = g_ptr_array_new(), owned = g_ptr_array_new_with_free_func(g_free);
    g_autofree unsigned *numbers = g_new0(unsigned, index->lines->len + 1);
    for (unsigned i = 0; i < index->units->len; i++) {
        const IndexUnit *unit = &g_array_index(index->units, IndexUnit, i);
        for (unsigned j = 0; j < unit->exception_count; j++)
            numbers[unit->exceptions[j]] = 1;
    }
    Writer writer = {stream, row, owned, .numbers = numbers};
    write_lines(&writer, index->files);
    write_lines(&writer, index->system_files);
    write_units(&writer, index->units);
}
