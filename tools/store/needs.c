#include "needs.h"

#include <string.h>

#include "plugin/entity.h"

#define SPACE " \t\r\n"
enum { MAX_FONTS = 64 };

/* Whether @at starts a comment or continues a string. */
static bool is_obscure(const char *at)
{
    return *at == '+' || *at == '#' || (*at == '/' && (at[1] == '*' || at[1] == '/'));
}

/* If an attribute's name can end at @end: where its `=` is, or what hides it. Otherwise NULL. */
static const char *assignment(const char *end)
{
    end += *end == '"';
    end += strspn(end, SPACE);
    return *end == '=' || is_obscure(end) ? end : NULL;
}

static bool reads_files(const char *dot, bool has_markup)
{
    static const char *const attributes[] = {"image", "shapefile", "fontpath"};
    for (size_t i = 0; i < G_N_ELEMENTS(attributes); i++)
        for (const char *at = dot; (at = strstr(at, attributes[i]));)
            if (assignment(at += strlen(attributes[i])))
                return true;
    return has_markup && strcasestr(dot, "<img");
}

static void add_once(GPtrArray *strings, const char *text, size_t length)
{
    for (unsigned i = 0; i < strings->len; i++)
        if (strncmp(strings->pdata[i], text, length) == 0 && !((char *)strings->pdata[i])[length])
            return;
    g_ptr_array_add(strings, g_strndup(text, length));
}

/* Add the font that follows an attribute name ending at @end. */
static bool add_font(GPtrArray *fonts, const char *end)
{
    const char *at = assignment(end);
    if (!at)
        return true;
    if (*at != '=')
        return false;
    at += 1 + strspn(at + 1, SPACE);
    bool quoted = *at == '"' || *at == '\'';
    const char *stops = !quoted ? SPACE ",;]}/#<\\" : *at == '"' ? "\"\\&" : "'\\&";
    const char *name = at + quoted;
    size_t length = strcspn(name, stops);
    if (quoted ? name[length] != *at || name[length + 1 + strspn(name + length + 1, SPACE)] == '+'
               : length == 0)
        return false;
    if (length)
        add_once(fonts, name, length);
    return fonts->len <= MAX_FONTS;
}

/* The character of the entity at @at: 0 if that is ASCII or no entity, -1 if we cannot tell. */
static gunichar entity_character(const char *at)
{
    gunichar character = xml_entity(at);
    if (character)
        return character < 0x80 ? 0 : character;
    if (g_str_has_prefix(at, "&nbsp;"))
        return 0xA0;
    /* Graphviz takes numbers in more forms than XML does. */
    return at[1] == '#' || entity_length(at) > strlen("&;") ? (gunichar)-1 : 0;
}

static bool add_character(GPtrArray *characters, GHashTable *seen, gunichar character)
{
    if (!g_unichar_validate(character))
        return false;
    if (character && g_hash_table_add(seen, GUINT_TO_POINTER(character)))
        g_ptr_array_add(characters, g_ucs4_to_utf8(&character, 1, NULL, NULL, NULL));
    return true;
}

static bool add_characters(const char *dot, GPtrArray *characters)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (const char *at = dot; (at = strchr(at, '&')); at++)
        if (!add_character(characters, seen, entity_character(at)))
            return false;
    for (const char *at = dot; *at; at++)
        if ((guchar)*at >= 0xC0 &&
            !add_character(characters, seen, g_utf8_get_char_validated(at, -1)))
            return false;
    return true;
}

bool dot_needs(const char *dot, GPtrArray *fonts, GPtrArray *characters)
{
    bool has_markup = strchr(dot, '<') != NULL;
    if (reads_files(dot, has_markup))
        return false;
    g_ptr_array_add(fonts, g_strdup("Times-Roman")); /* for whatever names no font */
    for (const char *at = dot; (at = strstr(at, "fontname"));)
        if (!add_font(fonts, at += strlen("fontname")))
            return false;
    for (const char *at = dot; has_markup && (at = strcasestr(at, "face"));)
        if (!add_font(fonts, at += strlen("face")))
            return false;
    return add_characters(dot, characters);
}
