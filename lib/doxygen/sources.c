/* How Doxygen reads a source file. */
#include <fnmatch.h>
#include <string.h>

#include <glib/gstdio.h>

#include "doxyfile.h"

enum { MAX_SOURCE_BYTES = 256 << 20 };

char *inclmap_doxygen_source(const char *path)
{
    GStatBuf status;
    g_autofree char *text = NULL;
    size_t size;
    if (g_stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        status.st_size > MAX_SOURCE_BYTES || !g_file_get_contents(path, &text, &size, NULL))
        return NULL;
    if (g_str_has_prefix(text, "\xFF\xFE") || g_str_has_prefix(text, "\xFE\xFF"))
        return g_convert(text, (gssize)size, "UTF-8", "UTF-16", NULL, NULL, NULL);
    for (char *at = text; (at = memchr(at, '\0', (size_t)(text + size - at)));)
        *at = ' ';
    return g_str_has_prefix(text, "\xEF\xBB\xBF") ? g_strdup(text + 3) : g_steal_pointer(&text);
}

/* What EXTENSION_MAPPING makes of @extension, in lower case; NULL if nothing. */
static char *mapped_language(const inclmap_doxyfile *doxyfile, const char *extension)
{
    for (const char *const *entry = inclmap_doxyfile_values(doxyfile, "EXTENSION_MAPPING"); *entry;
         entry++) {
        g_autofree char *lower = g_ascii_strdown(*entry + (**entry == '.'), -1);
        if (g_str_has_prefix(lower, extension) && lower[strlen(extension)] == '=')
            return g_strdup(lower + strlen(extension) + 1);
    }
    return NULL;
}

bool inclmap_doxyfile_preprocesses(const inclmap_doxyfile *doxyfile, const char *path)
{
    /* Whatever Doxygen does not know for something else, it takes for C++. */
    static const char *const others[] = {
        "as",  "d",   "doc", "dox",  "f",   "f03", "f08",      "f18",  "f90",  "f95",
        "for", "inc", "js",  "java", "md",  "php", "markdown", "php4", "php5", "phtml",
        "py",  "pyw", "qsf", "sql",  "txt", "ucf", "vhd",      "vhdl", "xml",  NULL};
    static const char *const languages[] = {"c",   "c++",    "objective-c", "idl",
                                            "lex", "csharp", "slice",       NULL};
    const char *dot = strrchr(path, '.');
    g_autofree char *extension =
        g_ascii_strdown(dot && !strchr(dot, '/') ? dot + 1 : "no_extension", -1);
    g_autofree char *language = mapped_language(doxyfile, extension);
    return inclmap_doxyfile_switch(doxyfile, "ENABLE_PREPROCESSING", true) &&
           (language ? g_strv_contains(languages, language) : !g_strv_contains(others, extension));
}

bool inclmap_doxyfile_filters(const inclmap_doxyfile *doxyfile, const char *path)
{
    int flags = inclmap_doxyfile_switch(doxyfile, "CASE_SENSE_NAMES", true) ? 0 : FNM_CASEFOLD;
    g_autofree char *name = g_path_get_basename(path);
    for (const char *const *entry = inclmap_doxyfile_values(doxyfile, "FILTER_PATTERNS"); *entry;
         entry++) {
        size_t length = strcspn(*entry, "=");
        g_autofree char *pattern = g_strndup(*entry, length);
        if ((*entry)[length] && (*entry)[length + 1] &&
            (fnmatch(pattern, path, flags) == 0 || fnmatch(pattern, name, flags) == 0))
            return true;
    }
    return *inclmap_doxyfile_values(doxyfile, "INPUT_FILTER") != NULL;
}
