#include "markup.h"

#include <stdlib.h>
#include <string.h>

#include "entity.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD };

/* The character of an entity such as &eacute;, from Graphviz's table, or 0. */
static gunichar html_entity(const char *text, size_t length)
{
    if (!length || text[1] == '#')
        return 0;
    g_autofree char *entity = g_strndup(text, length);
    char *decoded = htmlEntityUTF8(entity, NULL);
    gunichar c = *decoded == '&' ? 0 : g_utf8_get_char(decoded);
    free(decoded);
    return c;
}

/* Take one character from *@text. */
static gunichar take_character(const char **text)
{
    gunichar c = (guchar) * *text;
    if (c >= 0x80 && g_unichar_validate(g_utf8_get_char_validated(*text, -1))) {
        c = g_utf8_get_char(*text);
        *text = g_utf8_next_char(*text);
    } else {
        ++*text;
    }
    return allowed_in_xml(c) ? c : REPLACEMENT_CHARACTER;
}

/* Take one character or entity from *@text. */
static gunichar take_decoded(const char **text)
{
    size_t length = entity_length(*text);
    gunichar c = xml_entity(*text);
    if (!c)
        c = html_entity(*text, length);
    if (!c)
        return take_character(text);
    *text += length;
    return c;
}

static void append_character(GString *string, gunichar c)
{
    if (c < 0x80)
        g_string_append_c(string, (char)c);
    else
        g_string_append_unichar(string, c);
}

void append_decoded(GString *plain, const char *text)
{
    while (*text)
        append_character(plain, take_decoded(&text));
}

void append_node_text(GString *plain, const char *text, Agnode_t *node, const char *label)
{
    while (*text) {
        bool escape = *text == '\\' && text[1];
        text += escape;
        if (!escape || !strchr("NGLnlr", *text))
            append_character(plain, take_decoded(&text));
        else if (*text++ == 'L')
            g_string_append(plain, label);
        else if (g_ascii_islower(text[-1]))
            g_string_append_c(plain, '\n');
        else
            append_decoded(plain, text[-1] == 'N' ? agnameof(node) : agnameof(agroot(node)));
    }
}

static void escape_character(GString *xml, gunichar c, bool escape_dash)
{
    const char *named = c == '&'   ? "&amp;"
                        : c == '<' ? "&lt;"
                        : c == '>' ? "&gt;"
                        : c == '"' ? "&quot;"
                                   : NULL;
    if (named)
        g_string_append(xml, named);
    else if (c < ' ' || c == '\'' || (c == '-' && escape_dash))
        g_string_append_printf(xml, "&#%u;", c);
    else
        append_character(xml, c);
}

void append_escaped(GString *xml, const char *plain, bool escape_dash)
{
    while (*plain)
        escape_character(xml, take_character(&plain), escape_dash);
}

/* If *@text starts with an entity that XML knows, move it to @xml. */
static bool copy_xml_entity(GString *xml, const char **text)
{
    if (!xml_entity(*text))
        return false;
    size_t length = entity_length(*text);
    g_string_append_len(xml, *text, (gssize)length);
    *text += length;
    return true;
}

void append_repaired(GString *xml, const char *text)
{
    while (*text) {
        if (*text != '&')
            append_character(xml, take_character(&text));
        else if (!copy_xml_entity(xml, &text))
            escape_character(xml, take_decoded(&text), false);
    }
}

void append_reference(GString *xml, const char *text, bool escape_dash)
{
    while (*text)
        if (!copy_xml_entity(xml, &text))
            escape_character(xml, take_decoded(&text), escape_dash);
}
