#include "include-list.h"

#include <string.h>

#define CODE "<code>"

static bool parse_row(ListRow *row, Span markup, GStringChunk *strings)
{
    g_autofree char *text = markup_text(span_between(markup, CODE, "</code>"));
    char *name = strchr(text, ' ');
    if (!name || name == text || !name[1])
        return false;
    if (g_str_has_suffix(name, ";"))
        name[strlen(name) - 1] = '\0';
    /* Later versions lose the first quote of an IDL import. */
    if (g_str_has_suffix(name, "\"") && name[1] != '"')
        *name-- = '"';
    Span href = markup_attribute(markup, "href");
    g_autofree char *link = markup_text(href);
    *row = (ListRow){g_string_chunk_insert_const(strings, name + 1),
                     !g_str_has_prefix(text, "#include"),
                     href.start ? g_string_chunk_insert_const(strings, link) : NULL,
                     span_find(markup, "<a class=\"elRef\"") != NULL,
                     g_string_chunk_insert_len(strings, markup.start, markup.end - markup.start)};
    return true;
}

GArray *include_list_parse(Span list, GStringChunk *strings)
{
    GArray *rows = g_array_new(false, false, sizeof(ListRow));
    for (const char *start = span_find(list, CODE), *next; start; start = next) {
        next = span_find((Span){start + 1, list.end}, CODE);
        ListRow row;
        if (parse_row(&row, (Span){start, next ? next : list.end}, strings))
            g_array_append_val(rows, row);
    }
    return rows;
}

/* Doxygen leaves an apostrophe as it is. */
static void append_text(GString *list, const char *text, size_t length)
{
    g_autofree char *escaped = g_markup_escape_text(text, (gssize)length);
    g_autoptr(GString) markup = g_string_new(escaped);
    g_string_replace(markup, "&apos;", "'", 0);
    g_string_append(list, markup->str);
}

void include_list_append(GString *list, const ListRow *row, ListStyle style)
{
    size_t length = strlen(row->spelling);
    size_t mark = length > 1 && strchr("<\"", *row->spelling);
    g_string_append(list, !row->import        ? CODE "#include "
                          : style.bare_import ? CODE "import "
                                              : CODE "#import ");
    append_text(list, row->spelling, mark);
    if (row->link) {
        g_string_append_printf(list, "<a class=\"%s\" %shref=\"", row->external ? "elRef" : "el",
                               row->external && style.open_window ? "target=\"_blank\" " : "");
        append_text(list, row->link, strlen(row->link));
        g_string_append(list, "\">");
    }
    append_text(list, row->spelling + mark, length - 2 * mark);
    g_string_append(list, row->link ? "</a>" : "");
    append_text(list, row->spelling + length - mark, mark);
    g_string_append(list, "</code><br />\n");
}
