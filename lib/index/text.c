#include "text.h"

#include <string.h>

#include <glib.h>

char *valid_text(const char *text)
{
    char *valid = g_utf8_make_valid(text, -1);
    for (char *at = valid; (at = strstr(at, "\xEF\xBF")); at++)
        if (at[2] == '\xBE' || at[2] == '\xBF')
            at[2] = '\xBD';
    return valid;
}

/* Browsers skip control characters and spaces before a scheme, and some within it. */
static bool starts_with_script(const char *url)
{
    static const char *const schemes[] = {"javascript:", "vbscript:", "data:"};
    char start[sizeof "javascript:"] = {0};
    for (size_t length = 0; *url && length < sizeof start - 1; url++)
        if ((guchar)*url > ' ')
            start[length++] = g_ascii_tolower(*url);
    for (size_t i = 0; i < G_N_ELEMENTS(schemes); i++)
        if (g_str_has_prefix(start, schemes[i]))
            return true;
    return false;
}

char *safe_url(const char *url)
{
    const char *sign = strchr(url, '$');
    if (starts_with_script(url) || (sign && starts_with_script(sign + 1)))
        return NULL;
    GString *safe = g_string_new(NULL);
    for (; *url; url++)
        if (g_ascii_iscntrl(*url) || *url == '\\') /* Graphviz would expand \L to the label */
            g_string_append_printf(safe, "%%%02X", (guchar)*url);
        else
            g_string_append_c(safe, *url);
    return g_string_free(safe, false);
}

bool path_is_outside(const char *path)
{
    return *path == '/' || g_str_has_prefix(path, "../") || g_str_has_prefix(path, "~/");
}
