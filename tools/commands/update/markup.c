#include "markup.h"

#include <string.h>

#include <libxml/HTMLparser.h>

#include "plugin/entity.h"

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

bool span_starts_with(Span span, const char *text)
{
    size_t length = strlen(text);
    return span.start && (size_t)(span.end - span.start) >= length &&
           memcmp(span.start, text, length) == 0;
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

/* Append what the entity at the start of @span stands for, and return where it ends. */
static const char *append_entity(GString *text, Span span)
{
    char entity[LONGEST_ENTITY + 2] = {0};
    memcpy(entity, span.start, MIN((size_t)(span.end - span.start), sizeof entity - 1));
    size_t length = entity_length(entity);
    gunichar value = xml_entity(entity);
    if (length && !value) {
        entity[length - 1] = '\0';
        const htmlEntityDesc *known = htmlEntityLookup((const xmlChar *)entity + 1);
        value = known ? known->value : 0;
    }
    g_string_append_unichar(text, value ? value : '&');
    return span.start + (value ? length : 1);
}

GString *markup_append_text(GString *text, Span span)
{
    for (const char *at = span.start; at && at < span.end;) {
        const char *start = at;
        while (at < span.end && *at != '<' && *at != '&')
            at++;
        g_string_append_len(text, start, at - start);
        if (at < span.end && *at == '&')
            at = append_entity(text, (Span){at, span.end});
        else if ((at = memchr(at, '>', (size_t)(span.end - at))))
            at++;
    }
    return text;
}

char *markup_text(Span span)
{
    return g_string_free(markup_append_text(g_string_new(NULL), span), false);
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
