/* Writing an include list. */
#include <string.h>

#include "list.h"

/* Whether the reader would give @cell back as it is. */
static bool survives(const char *cell, bool is_path)
{
    size_t length = strlen(cell);
    if (length == 0)
        return true;
    if (!g_utf8_validate(cell, -1, NULL) || strpbrk(cell, is_path ? "\t\r\n\\" : "\t\r\n"))
        return false;
    gunichar first = g_utf8_get_char(cell), last = g_utf8_get_char(g_utf8_prev_char(cell + length));
    return g_unichar_isgraph(first) && g_unichar_isgraph(last) && first != '#' && first != '`';
}

/* Writes and empties @row, which has the three fixed cells and any others. */
static void write_row(GPtrArray *row, FILE *stream)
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
        fputs(i ? "\t" : "", stream);
        fputs(plain ? cells[i] : escaped, stream);
    }
    fputs(plain ? "\n" : "\t" LIST_ESCAPED "\n", stream);
    g_ptr_array_set_size(row, 0);
}

static void add_property(GPtrArray *row, const char *key, const char *value)
{
    if (value)
        g_ptr_array_add(row, g_strconcat(key, "=", value, NULL));
}

static void write_file(const File *file, GPtrArray *row, FILE *stream)
{
    if (file->includes && !file->tooltip && !file->label && !file->page && !file->url &&
        file->link == LINK_PAGE)
        return;
    g_ptr_array_add(row, g_strdup(file->path));
    g_ptr_array_add(row, g_strdup(""));
    g_ptr_array_add(row, g_strdup(""));
    add_property(row, "link", file->link == LINK_PAGE ? NULL : link_names[file->link]);
    add_property(row, "label", file->label);
    add_property(row, "page", file->page);
    add_property(row, "url", file->url);
    add_property(row, "tooltip", file->tooltip);
    write_row(row, stream);
}

static void write_include(const File *from, const Include *include, GPtrArray *row, FILE *stream)
{
    /* Bare, an unresolved spelling would be read as a path. */
    bool angle = include->flags & INCLUDE_ANGLE;
    bool quoted = include->flags & INCLUDE_QUOTED || include->file->unresolved;
    g_ptr_array_add(row, g_strdup(from->path));
    g_ptr_array_add(row, g_strdup_printf(angle    ? "<%s>"
                                         : quoted ? "\"%s\""
                                                  : "%s",
                                         include->spelling));
    g_ptr_array_add(row, g_strdup(include->file->unresolved ? "" : include->file->path));
    for (size_t i = 0; i < G_N_ELEMENTS(list_flags); i++)
        if (include->flags & list_flags[i].flag)
            g_ptr_array_add(row, g_strdup(list_flags[i].word));
    add_property(row, LIST_CONDITION, include->condition);
    write_row(row, stream);
}

void inclmap_index_write_list(inclmap_index *index, FILE *stream)
{
    index_seal(index);
    g_autoptr(GPtrArray) row = g_ptr_array_new_with_free_func(g_free);
    for (unsigned i = 0; i < index->files->len; i++) {
        const File *file = index->files->pdata[i];
        write_file(file, row, stream);
        unsigned count;
        const Include *includes = file_neighbours(file, INCLMAP_INCLUDES, &count);
        for (unsigned j = 0; j < count; j++)
            write_include(file, &includes[j], row, stream);
    }
}
