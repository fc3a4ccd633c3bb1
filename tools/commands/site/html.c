#include "html.h"

#include <string.h>

#include "commands/answers/answers.h"

enum { CRUMBS = 12 };

/* What HTML cannot hold, even escaped. */
static bool is_forbidden(gunichar c)
{
    return (g_unichar_iscntrl(c) && c != '\n' && c != '\t') || (c >= 0xFDD0 && c <= 0xFDEF) ||
           (c & 0xFFFE) == 0xFFFE;
}

static bool needs_escaping(const char *text)
{
    while (g_ascii_isprint(*text) && !strchr("<>&'\"", *text))
        text++;
    return *text;
}

/* GLib's escaping would turn forbidden characters into forbidden entities. */
static void put_text(GString *html, const char *text)
{
    if (!needs_escaping(text)) {
        g_string_append(html, text);
        return;
    }
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GString) clean = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        g_string_append_unichar(clean, is_forbidden(c) ? 0xFFFD : c);
    }
    g_autofree char *escaped = g_markup_escape_text(clean->str, -1);
    g_string_append(html, escaped);
}

static void put_number(GString *html, size_t number, bool commas)
{
    char digits[sizeof "18446744073709551615"];
    int length = g_snprintf(digits, sizeof digits, "%zu", number);
    for (int i = 0; i < length; i++) {
        if (commas && i && (length - i) % 3 == 0)
            g_string_append_c(html, ',');
        g_string_append_c(html, digits[i]);
    }
}

void put(GString *html, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    for (const char *field; (field = strchr(format, '%')); format = field + 2 + (field[1] == 'z')) {
        g_string_append_len(html, format, field - format);
        if (field[1] == 's')
            put_text(html, va_arg(arguments, const char *));
        else if (field[1] == 'u')
            put_number(html, va_arg(arguments, unsigned), false);
        else
            put_number(html, va_arg(arguments, size_t), true);
    }
    va_end(arguments);
    g_string_append(html, format);
}

void put_count(GString *html, size_t count, const char *noun)
{
    put(html, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}

void put_size(GString *html, long long bytes)
{
    g_autofree char *size = readable_amount(bytes, true);
    put(html, "%s", size);
}

GString *page_open(const Site *site, const char *title, const char *up, const char *file)
{
    g_autofree char *version = g_strndup(site->assets.hex, 8);
    GString *html = g_string_sized_new(1 << 14);
    put(html,
        "<!DOCTYPE html>\n<!-- " FOLDER_MARK " -->\n<html lang=\"en\">\n<head>\n"
        "<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<title>%s</title>\n<link rel=\"icon\" href=\"data:,\">\n"
        "<link rel=\"stylesheet\" href=\"%ssite.css?%s\">\n"
        "<script src=\"%ssite.js?%s\" defer></script>\n</head>\n<body",
        title, up, version, up, version);
    if (file)
        put(html, " data-file=\"%s\"", file);
    put(html,
        ">\n<header><a href=\"%sindex.html\">%s</a> <nav aria-label=\"Site\">"
        "<a href=\"%stables.html\">%s</a> <a href=\"%scycles.html\">Cycles</a> "
        "<a href=\"%sindex.html#key\">Key</a></nav></header>\n<main>\n",
        up, site->title, up, site->cost ? "Cost" : "Tables", up, up);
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

void put_heading(GString *html, const char *path)
{
    size_t ends[CRUMBS], count = 0, name = last_part(path, strlen(path));
    for (size_t end = name; end && count < CRUMBS; end = last_part(path, end))
        ends[count++] = end;
    put(html, "<nav aria-label=\"Folders\"><a href=\"../index.html\">All files</a> ");
    for (size_t i = count, start = 0; i--; start = ends[i]) {
        g_autofree char *folder = g_strndup(path, ends[i]);
        g_autofree char *id = page_id(folder);
        put(html, "<a href=\"../folders/%s.html\">%s</a>", id, folder + start);
    }
    put(html, "</nav>\n<h1>%s</h1>\n", path + name);
}

char *folder_url(const SiteFolder *folder, const char *up)
{
    return *folder->path ? g_strconcat(up, "folders/", folder->id, ".html", NULL)
                         : g_strconcat(up, "index.html", NULL);
}

char *source_url(const Site *site, unsigned node)
{
    if (!site->line_fragment || node >= site->model->file_count)
        return NULL;
    return inclmap_file_url(site->model->index, model_node(site->model, node)->path, site->options);
}

void put_node(GString *html, const Site *site, unsigned number, const char *up)
{
    const Node *node = model_node(site->model, number);
    if (node->kind != KIND_FILE) {
        put(html, node->kind == KIND_SYSTEM ? "&lt;%s&gt;" : "%s", node->name);
        return;
    }
    g_autofree char *folder = g_strndup(node->name, last_part(node->name, strlen(node->name)));
    put(html, "<a href=\"%sfiles/%s.html\">", up, node->id);
    if (*folder)
        put(html, "<span>%s</span>", folder);
    put(html, "%s</a>", node->name + strlen(folder));
}

void put_line_number(GString *html, const Site *site, const Line *line, const char *prefix)
{
    unsigned number = inclmap_include_line(line->include);
    if (!number)
        return;
    g_autofree char *url = source_url(site, line->ends[INCLMAP_INCLUDED_BY]);
    if (!url) {
        put(html, "<span class=\"line\">%s%u</span>", prefix, number);
        return;
    }
    g_autofree char *digits = g_strdup_printf("%u", number);
    g_autoptr(GString) fragment = g_string_new(strchr(url, '#') ? "" : site->line_fragment);
    g_string_replace(fragment, "{line}", digits, 0);
    put(html, "<a class=\"line\" href=\"%s%s\">%s%u</a>", url, fragment->str, prefix, number);
}

void put_place(GString *html, const Site *site, const Line *line, const char *up)
{
    put_node(html, site, line->ends[INCLMAP_INCLUDED_BY], up);
    put_line_number(html, site, line, ":");
}

void put_remark(GString *html, const char *text)
{
    if (*text)
        put(html, " <em>%s</em>", text);
}
