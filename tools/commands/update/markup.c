#include "markup.h"

#include <string.h>

#include <libxml/HTMLparser.h>

enum { LONGEST_ENTITY = 12 };

Span span_of(const char *text)
{
    return (Span){text, text ? text + strlen(text) : NULL};
}

Span span_of_bytes(GBytes *bytes)
{
    size_t size = 0;
    const char *data = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    return data ? (Span){data, data + size} : (Span){0};
}

char *span_copy(Span span)
{
    return span.start ? g_strndup(span.start, (size_t)(span.end - span.start)) : NULL;
}

GString *span_append(GString *text, Span span)
{
    return span.start ? g_string_append_len(text, span.start, span.end - span.start) : text;
}

const char *span_find(Span span, const char *text)
{
    return span.start ? memmem(span.start, (size_t)(span.end - span.start), text, strlen(text))
                      : NULL;
}

Span span_between(Span span, const char *before, const char *after)
{
    const char *start = span_find(span, before);
    const char *end = start ? span_find((Span){start + strlen(before), span.end}, after) : NULL;
    return end ? (Span){start + strlen(before), end} : (Span){0};
}

Span span_take_line(Span *rest)
{
    if (rest->start == rest->end)
        return (Span){0};
    const char *newline = span_find(*rest, "\n");
    Span line = {rest->start, newline ? newline + 1 : rest->end};
    rest->start = line.end;
    return line;
}

Span markup_attribute(Span span, const char *name)
{
    g_autofree char *before = g_strconcat(" ", name, "=\"", NULL);
    return span_between(span, before, "\"");
}

void markup_replace(GString *text, const char *before, const char *after, const char *value)
{
    Span old = span_between((Span){text->str, text->str + text->len}, before, after);
    if (!old.start)
        return;
    gssize position = old.start - text->str;
    g_string_insert(g_string_erase(text, position, old.end - old.start), position, value);
}

/* The character that the entity @name stands for, or 0. */
static gunichar entity_value(const char *name)
{
    if (*name != '#') {
        const htmlEntityDesc *known = htmlEntityLookup((const xmlChar *)name);
        return known ? known->value : 0;
    }
    bool hex = name[1] == 'x';
    guint64 number = 0;
    g_ascii_string_to_unsigned(name + 1 + hex, hex ? 16 : 10, 1, G_MAXINT, &number, NULL);
    return g_unichar_validate((gunichar)number) ? (gunichar)number : 0;
}

char *markup_text(Span span)
{
    GString *text = g_string_new(NULL);
    bool in_tag = false;
    for (const char *at = span.start; at && at < span.end; at++) {
        if (in_tag || *at == '<') {
            in_tag = *at != '>';
            continue;
        }
        Span near = {at, at + MIN(span.end - at, LONGEST_ENTITY)};
        g_autofree char *name = *at == '&' ? span_copy(span_between(near, "&", ";")) : NULL;
        gunichar value = name ? entity_value(name) : 0;
        if (value) {
            g_string_append_unichar(text, value);
            at += strlen(name) + 1;
        } else {
            g_string_append_c(text, *at);
        }
    }
    return g_string_free(text, false);
}

bool markup_is_whole(Span span)
{
    static const GMarkupParser nothing;
    if (span.start == span.end || memchr(span.start, '\0', (size_t)(span.end - span.start)))
        return false;
    g_autoptr(GMarkupParseContext) parser = g_markup_parse_context_new(&nothing, 0, NULL, NULL);
    return g_markup_parse_context_parse(parser, span.start, span.end - span.start, NULL) &&
           g_markup_parse_context_end_parse(parser, NULL);
}
