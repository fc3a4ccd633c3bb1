#include "names.h"

#include <string.h>

enum { LONG_NAME = INCLMAP_DOXYGEN_LONG_NAME, LONG_NAME_KEPT = 96, MD5_BYTES = 16 };

static void append_mangled(GString *name, const char *text, const DoxygenOptions *options)
{
    /* Each of these is numbered by its position: _1 to _9, then _00 to _0l. */
    static const char short_codes[] = ":/<>*&|.!";
    const char *long_codes = doxygen_is_from(options, DOXYGEN_VERSION(1, 9, 7))
                                 ? ", {}?^%()+=$\\@][#\"~';`"
                                 : ", {}?^%()+=$\\@][#";
    for (; *text; text++) {
        const char *code;
        if (g_ascii_islower(*text)) {
            g_string_append_c(name, *text);
            continue;
        }
        if (*text == '_') {
            g_string_append(name, "__");
        } else if ((code = strchr(short_codes, *text))) {
            g_string_append_c(g_string_append_c(name, '_'), "123456789"[code - short_codes]);
        } else if ((code = strchr(long_codes, *text))) {
            g_string_append_c(g_string_append(name, "_0"),
                              "0123456789abcdefghijkl"[code - long_codes]);
        } else if (g_ascii_isupper(*text) && !options->case_sense_names) {
            g_string_append_c(g_string_append_c(name, '_'), g_ascii_tolower(*text));
        } else if ((guchar)*text >= 0x80 && options->unicode_names &&
                   g_unichar_validate(g_utf8_get_char_validated(text, -1))) {
            const char *next = g_utf8_next_char(text);
            g_string_append_len(name, text, next - text);
            /* From 1.9.2, Doxygen loses the byte after the character. */
            text = next - !(*next && doxygen_is_from(options, DOXYGEN_VERSION(1, 9, 2)));
        } else if ((guchar)*text >= 0x80 || g_ascii_iscntrl(*text)) {
            g_string_append_printf(name, "_x%02X", (guchar)*text);
        } else {
            g_string_append_c(name, *text);
        }
    }
}

/* Shorten the mangled @name if it is long, and put it in its folder. Frees @name. */
static char *finish(GString *name, bool subdirs, const DoxygenOptions *options)
{
    if (name->len >= LONG_NAME) {
        g_autofree char *md5 = g_compute_checksum_for_string(G_CHECKSUM_MD5, name->str, -1);
        g_string_append(g_string_truncate(name, LONG_NAME_KEPT), md5);
    }
    if (subdirs) {
        g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
        guint8 md5[MD5_BYTES];
        g_checksum_update(checksum, (const guchar *)name->str, -1);
        g_checksum_get_digest(checksum, md5, &(gsize){sizeof md5});
        g_autofree char *folder = g_strdup_printf("d%x/d%02x/", md5[14] & 0xFU,
                                                  md5[15] & ((1U << options->subdirs_level) - 1));
        g_string_prepend(name, folder);
    }
    return g_string_free(name, false);
}

static char *derive(const File *file, const char *suffix, bool subdirs,
                    const DoxygenOptions *options)
{
    g_autofree char *text =
        g_strconcat(file_unique_name(file, options->case_sense_names), suffix, NULL);
    GString *name = g_string_new(NULL);
    append_mangled(name, text, options);
    return finish(name, subdirs, options);
}

char *page_name(const File *file, const DoxygenOptions *options)
{
    return file->page ? g_strdup(file->page) : derive(file, "", options->subdirs, options);
}

static bool is_short_name(const char *name)
{
    size_t digits = *name == 'a' ? strspn(name + 1, G_CSET_DIGITS) : 0;
    return digits >= 5 && digits <= 9 && !name[digits + 1];
}

/* A page that Doxygen named gives the names of its graphs, whatever the settings were. */
char *graph_name(const File *file, inclmap_direction direction, const DoxygenOptions *options)
{
    const char *suffix = direction == INCLMAP_INCLUDES ? "_incl" : "_dep_incl";
    if (!file->page)
        return derive(file, suffix, options->subdirs, options);
    bool subdirs = g_pattern_match_simple("d?/d?\?/*", file->page);
    const char *page = file->page + (subdirs ? strlen("d0/d00/") : 0);
    if (strlen(page) >= LONG_NAME || strchr(page, '/'))
        return derive(file, suffix, subdirs, options);
    GString *name = g_string_new(page);
    if (is_short_name(page)) /* a file takes three numbers in a row */
        g_string_printf(name, "a%05u",
                        (unsigned)g_ascii_strtoull(page + 1, NULL, 10) + 1 + direction);
    else
        append_mangled(name, suffix, options);
    return finish(name, subdirs, options);
}

char *page_url(const File *file, const DoxygenOptions *options)
{
    if (file->link == LINK_NONE && file->page && strchr(file->page, '$'))
        return g_strdup(file->page);
    if (file->url || file->link == LINK_NONE)
        return g_strdup(file->url);
    g_autofree char *page = page_name(file, options);
    return g_strconcat("$", page, file->link == LINK_SOURCE ? "_source" : "",
                       options->html_extension, NULL);
}
