#include "charset.h"

#include <fnmatch.h>
#include <string.h>

#include "builds.h"

static bool is_utf8(const char *charset)
{
    return !charset || !*charset || g_ascii_strcasecmp(charset, "UTF-8") == 0 ||
           g_ascii_strcasecmp(charset, "UTF8") == 0;
}

void charset_declare(Scan *scan, const char *path, const char *charset)
{
    const char *known = g_hash_table_lookup(scan->builds->charsets, path);
    bool plain = is_utf8(charset) || (known && g_ascii_strcasecmp(known, charset) != 0);
    g_hash_table_insert(scan->builds->charsets, g_strdup(path), (char *)(plain ? "" : charset));
}

const char *charset_of(const Scan *scan, const char *path)
{
    const Builds *builds = scan->builds;
    if (!g_hash_table_size(builds->charsets))
        return NULL;
    g_autofree char *above = g_strdup(path);
    const char *charset = NULL;
    for (char *slash; (slash = strrchr(above, '/')) && !charset; *slash = '\0')
        charset = g_hash_table_lookup(builds->charsets, above);
    char **globs = (char **)builds->charset_globs->pdata;
    for (unsigned i = 0; charset && i < builds->charset_globs->len; i += 2)
        if (fnmatch(globs[i], strrchr(path, '/') + 1, 0) == 0 || fnmatch(globs[i], path, 0) == 0)
            return is_utf8(globs[i + 1]) ? NULL : globs[i + 1];
    return is_utf8(charset) ? NULL : charset;
}
