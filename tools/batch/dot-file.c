#include "dot-file.h"

#include <string.h>

char *dot_file_read(const char *path, char **error)
{
    g_autofree char *dot = NULL;
    g_autoptr(GError) problem = NULL;
    size_t size;
    if (!g_file_get_contents(path, &dot, &size, &problem))
        *error = g_strdup(strrchr(problem->message, ':') + 2);
    else if (strlen(dot) != size)
        *error = g_strdup("not UTF-8 text: it holds a NUL byte");
    else
        return g_steal_pointer(&dot);
    return NULL;
}

bool dot_file_is_include_graph(const char *path, const char *dot)
{
    if (!strstr(dot, DOXYGEN_MARK) || !strstr(dot, "Node1 ["))
        return false;
    if (g_str_has_suffix(path, "__incl.dot"))
        return true;
    /* SHORT_NAMES and very long names hide the suffix. The graph is still named after a source. */
    g_autofree char *name = g_path_get_basename(path);
    bool is_short = name[0] == 'a' && strspn(name + 1, "0123456789") + 5 == strlen(name);
    return (is_short || strlen(name) == 128 + strlen(".dot")) && !strstr(dot, "rankdir") &&
           g_regex_match_simple(
               "^digraph \"[^\n]*\\.([ch]|[cht](pp|xx|\\+\\+)|cc|hh|i(pp|nl|nc|xx)|"
               "mm?|cppm|cuh?)\"\n",
               dot, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}
