/* XML's entities. Inline, so that the stand-in for dot can use it without linking Graphviz. */
#ifndef INCLMAP_ENTITY_H
#define INCLMAP_ENTITY_H

#include <stdbool.h>

#include <glib.h>

enum { LONGEST_ENTITY = 12 };

static inline bool allowed_in_xml(gunichar c)
{
    return c >= ' ' ? g_unichar_validate(c) && c != 0xFFFE && c != 0xFFFF
                    : c == '\t' || c == '\n' || c == '\r';
}

/* The length of the entity-shaped text at @text, or 0. */
static inline size_t entity_length(const char *text)
{
    if (*text != '&')
        return 0;
    size_t length = text[1] == '#' ? 2 : 1;
    while (length < LONGEST_ENTITY && g_ascii_isalnum(text[length]))
        length++;
    return text[length] == ';' ? length + 1 : 0;
}

/* The character of the entity at @text if any XML parser would accept it, else 0. */
static inline gunichar xml_entity(const char *text)
{
    static const char *const names[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};
    if (!entity_length(text))
        return 0;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_str_has_prefix(text, names[i]))
            return (gunichar) "&<>\"'"[i];
    if (text[1] != '#')
        return 0;
    char *end;
    bool hex = text[2] == 'x';
    guint64 code = g_ascii_strtoull(text + 2 + hex, &end, hex ? 16 : 10);
    bool prefixed = hex && g_ascii_tolower(text[4]) == 'x'; /* strtoull would take 0x */
    return *end == ';' && !prefixed && code <= G_MAXUINT32 && allowed_in_xml((gunichar)code)
               ? (gunichar)code
               : 0;
}

#endif
