#include "html.h"

#include <string.h>

enum { CHAIN_ENDS = 20, CRUMBS = 12 };

/* What HTML cannot hold, even escaped. */
static bool is_forbidden(gunichar c)
{
    return (g_unichar_iscntrl(c) && c != '\n' && c != '\t') || (c >= 0xFDD0 && c <= 0xFDEF) ||
           (c & 0xFFFE) == 0xFFFE;
}

/* GLib's escaping would turn forbidden characters into forbidden entities. */
static void put_text(GString *html, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GString) clean = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        g_string_append_unichar(clean, is_forbidden(c) ? 0xFFFD : c);
    }
    g_autofree char *escaped = g_markup_escape_text(clean->str, -1);
    g_string_append(html, escaped);
}

void put(GString *html, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    for (const char *field; (field = strchr(format, '%')); format = field + 2 + (field[1] == 'z')) {
        g_string_append_len(html, format, field - format);
        if (field[1] == 's')
            put_text(html, va_arg(arguments, const char *));
        else
            g_string_append_printf(html, "%zu", va_arg(arguments, size_t));
    }
    va_end(arguments);
    g_string_append(html, format);
}

GString *page_open(const Site *site, const char *title, const char *up)
{
    GString *html = g_string_sized_new(1 << 14);
    put(html,
        "<!DOCTYPE html>\n<!-- " FOLDER_MARK " -->\n<html lang=\"en\">\n<head>\n"
        "<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<title>%s</title>\n<link rel=\"icon\" href=\"data:,\">\n"
        "<link rel=\"stylesheet\" href=\"%ssite.css\">\n"
        "<script src=\"%ssite.js\" defer></script>\n</head>\n<body>\n"
        "<header><a href=\"%sindex.html\">%s</a></header>\n<main>\n",
        title, up, up, up, site->title);
    return html;
}

GString *page_close(GString *html)
{
    return g_string_append(html, "</main>\n</body>\n</html>\n");
}

/* Where the last part of @path starts, within its first @length bytes, a final slash aside. */
static size_t last_part(const char *path, size_t length)
{
    while (length > 1 && path[length - 2] != '/')
        length--;
    return length ? length - 1 : 0;
}

void put_file(GString *html, const Site *site, const char *path, const char *files)
{
    const SiteFile *file = g_hash_table_lookup(site->by_path, path);
    if (!file) {
        put(html, "%s", path);
        return;
    }
    g_autofree char *folder = g_strndup(path, last_part(path, strlen(path)));
    put(html, "<a href=\"%s%s.html\">", files, file->id);
    if (*folder)
        put(html, "<span>%s</span>", folder);
    put(html, "%s</a>", path + strlen(folder));
}

void put_chain(GString *html, const Site *site, const char *const *paths, size_t count,
               const char *files)
{
    for (size_t i = 0; i < count; i++) {
        if (i == CHAIN_ENDS && count > 2 * CHAIN_ENDS + 1) {
            put(html, "(%zu more) → ", count - CHAIN_ENDS - i);
            i = count - CHAIN_ENDS;
        }
        put_file(html, site, paths[i], files);
        g_string_append(html, i + 1 < count ? " → " : "");
    }
}

void put_heading(GString *html, const char *path)
{
    size_t ends[CRUMBS + 1], count = 0, name = last_part(path, strlen(path));
    for (size_t end = name; end && count < CRUMBS; end = last_part(path, end))
        ends[count++] = end;
    ends[count] = 0;
    put(html, "<nav aria-label=\"Folders\">");
    for (size_t i = count + 1, start = 0; i--; start = ends[i]) {
        g_autofree char *folder = g_strndup(path, ends[i]);
        g_autofree char *id = inclmap_file_id(folder);
        put(html, "<a href=\"../folders/%s.html\">%s</a> ", id,
            *folder ? folder + start : "All files");
    }
    put(html, "</nav>\n<h1>%s</h1>\n", *path ? path + name : "All files");
}
