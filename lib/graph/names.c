#include "names.h"

#include <string.h>

enum { LONG_NAME = 128, LONG_NAME_KEPT = 96 };

static void append_mangled(GString *name, const char *text, const DoxygenOptions *options)
{
    /* Each of these is numbered by its position: _1 to _9, then _00 to _0g. */
    static const char short_codes[] = ":/<>*&|.!", long_codes[] = ", {}?^%()+=$\\@][#";
    for (; *text; text++) {
        const char *code;
        if (g_ascii_islower(*text))
            g_string_append_c(name, *text);
        else if (*text == '_')
            g_string_append(name, "__");
        else if ((code = strchr(short_codes, *text)))
            g_string_append_c(g_string_append_c(name, '_'), "123456789"[code - short_codes]);
        else if ((code = strchr(long_codes, *text)))
            g_string_append_c(g_string_append(name, "_0"), "0123456789abcdefg"[code - long_codes]);
        else if (g_ascii_isupper(*text) && !options->case_sense_names)
            g_string_append_c(g_string_append_c(name, '_'), g_ascii_tolower(*text));
        else if ((guchar)*text >= 0x80 || g_ascii_iscntrl(*text))
            g_string_append_printf(name, "_x%02X", (guchar)*text);
        else
            g_string_append_c(name, *text);
    }
}

static char *mangle(const File *file, const char *suffix, const DoxygenOptions *options)
{
    GString *name = g_string_new(NULL);
    append_mangled(name, file->unique_name[options->case_sense_names], options);
    append_mangled(name, suffix, options);
    if (name->len >= LONG_NAME) {
        g_autofree char *md5 = g_compute_checksum_for_string(G_CHECKSUM_MD5, name->str, -1);
        g_string_append(g_string_truncate(name, LONG_NAME_KEPT), md5);
    }
    return g_string_free(name, false);
}

char *page_name(const File *file, const DoxygenOptions *options)
{
    return file->page ? g_strdup(file->page) : mangle(file, "", options);
}

char *graph_name(const File *file, inclmap_direction direction, const DoxygenOptions *options)
{
    return mangle(file, direction == INCLMAP_INCLUDES ? "_incl" : "_dep_incl", options);
}

char *page_url(const File *file, const DoxygenOptions *options)
{
    if (file->url || file->link == LINK_NONE)
        return g_strdup(file->url);
    g_autofree char *page = page_name(file, options);
    return g_strconcat("$", page, file->link == LINK_SOURCE ? "_source" : "",
                       options->html_extension, NULL);
}
