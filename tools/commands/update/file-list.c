#include "file-list.h"

#include <string.h>

#define ROW "<tr id=\"row_"

enum { MAX_PATH_BYTES = 4096 };

static void entry_free(void *data)
{
    SiteEntry *entry = data;
    char *strings[] = {entry->path,    entry->page,      entry->name,      entry->label,
                       entry->tooltip, entry->graphs[0], entry->graphs[1], entry->fault};
    for (size_t i = 0; i < G_N_ELEMENTS(strings); i++)
        g_free(strings[i]);
    g_clear_pointer(&entry->list, g_array_unref);
    g_free(entry);
}

bool is_site_name(const char *name)
{
    if (name[0] == 'd' && g_ascii_isxdigit(name[1]) && g_str_has_prefix(name + 2, "/d") &&
        g_ascii_isxdigit(name[4]) && g_ascii_isxdigit(name[5]) && name[6] == '/')
        name += strlen("d0/d00/");
    return *name && *name != '.' && !strchr(name, '/');
}

/* The link in @anchor less @ending; NULL if it has another ending. */
static char *linked_page(Span anchor, const char *ending)
{
    g_autofree char *link = span_copy(markup_attribute(anchor, "href"));
    return link && g_str_has_suffix(link, ending) ? g_strndup(link, strlen(link) - strlen(ending))
                                                  : NULL;
}

/* A row's id has a number for each level of the tree. @ends holds the length of @path at each. */
static void enter_row(Span row, Span cell, GString *path, GArray *ends)
{
    Span id = span_between(row, ROW, "\"");
    unsigned depth = 0;
    for (const char *at = id.start; at && at < id.end; at++)
        depth += *at == '_';
    g_array_set_size(ends, MIN(ends->len, depth ? depth - 1 : 0));
    g_string_truncate(path, ends->len ? g_array_index(ends, size_t, ends->len - 1) : 0);

    Span anchor = span_between(cell, "<a class=\"el\"", "</a>");
    const char *inside = span_find(anchor, ">");
    g_autofree char *name =
        markup_text(inside ? (Span){inside + 1, anchor.end} : span_between(cell, "<b>", "</b>"));
    /* Without FULL_PATH_NAMES, a namesake repeats the folders that it is listed under. */
    const char *slash = path->len && span_find(cell, "icondoc") ? strrchr(name, '/') : NULL;
    g_string_append(g_string_append(path, path->len ? "/" : ""), slash ? slash + 1 : name);
    g_array_append_val(ends, path->len);
}

static SiteEntry *read_row(Span cell, const char *path, const char *extension)
{
    if (!span_find(cell, "icondoc"))
        return NULL;
    g_autofree char *listing = g_strconcat("_source", extension, NULL);
    char *page = linked_page(span_between(cell, "<a class=\"el\"", ">"), extension);
    g_autofree char *listed = linked_page(cell, listing);
    SiteEntry entry = {.has_page = page != NULL, .has_listing = listed != NULL};
    entry.page = page ? page : g_steal_pointer(&listed);
    if (!entry.page)
        return NULL;
    entry.path = g_strdup(path);
    return g_memdup2(&entry, sizeof entry);
}

GPtrArray *file_list_parse(Span text, const char *extension, char **error)
{
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(entry_free);
    g_autoptr(GString) path = g_string_new(NULL);
    g_autoptr(GArray) ends = g_array_new(false, false, sizeof(size_t));
    for (const char *start = span_find(text, ROW), *next; start; start = next) {
        next = span_find((Span){start + 1, text.end}, ROW);
        Span row = {start, next ? next : text.end};
        Span cell = span_between(row, "<td class=\"entry\"", "</td>");
        enter_row(row, cell, path, ends);
        if (path->len > MAX_PATH_BYTES) {
            *error = g_strdup_printf("a path is longer than the limit of %d bytes", MAX_PATH_BYTES);
            return NULL;
        }
        SiteEntry *entry = read_row(cell, path->str, extension);
        if (entry)
            g_ptr_array_add(entries, entry);
        if (entry && !is_site_name(entry->page)) {
            *error = g_strdup_printf("'%s' does not name a page in this folder", entry->page);
            return NULL;
        }
        if (!next && !span_find(row, "</table>")) {
            *error = g_strdup("it is cut short; run Doxygen again");
            return NULL;
        }
    }
    return g_steal_pointer(&entries);
}
