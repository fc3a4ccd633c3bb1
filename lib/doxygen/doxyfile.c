/* The settings of a Doxyfile, once read. */
#include "doxyfile.h"

#include <string.h>

static void setting_free(void *data)
{
    Setting *setting = data;
    g_ptr_array_unref(setting->words);
    g_free(setting->text);
    g_free(setting);
}

inclmap_doxyfile *doxyfile_new(void)
{
    inclmap_doxyfile *doxyfile = g_new0(inclmap_doxyfile, 1);
    doxyfile->settings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, setting_free);
    return doxyfile;
}

void inclmap_doxyfile_free(inclmap_doxyfile *doxyfile)
{
    if (!doxyfile)
        return;
    g_hash_table_unref(doxyfile->settings);
    g_free(doxyfile->folder);
    g_free(doxyfile->version);
    g_free(doxyfile);
}

Setting *doxyfile_setting(inclmap_doxyfile *doxyfile, const char *name)
{
    Setting *setting = g_hash_table_lookup(doxyfile->settings, name);
    if (!setting) {
        setting = g_new0(Setting, 1);
        setting->words = g_ptr_array_new_with_free_func(g_free);
        g_ptr_array_add(setting->words, NULL);
        g_hash_table_insert(doxyfile->settings, g_strdup(name), setting);
    }
    return setting;
}

void setting_take_word(Setting *setting, char *word)
{
    if (*word)
        g_ptr_array_insert(setting->words, (int)setting->words->len - 1, word);
    else
        g_free(word);
}

char *doxyfile_unquote(const char **text, const char *stops)
{
    GString *word = g_string_new(NULL);
    const char *at = *text;
    for (bool quoted = false; *at && (quoted || !strchr(stops, *at)); at++) {
        if (*at == '"')
            quoted = !quoted;
        else if (*at == '\\' && at[1] == '"')
            g_string_append_c(word, *++at);
        else if (*at == '\\' && at[1])
            g_string_append_len(word, at++, 2);
        else
            g_string_append_c(word, *at);
    }
    *text = at;
    return g_string_free(word, false);
}

static const Setting *find_setting(const inclmap_doxyfile *doxyfile, const char *name)
{
    return doxyfile ? g_hash_table_lookup(doxyfile->settings, name) : NULL;
}

const char *const *inclmap_doxyfile_values(const inclmap_doxyfile *doxyfile, const char *name)
{
    static const char *const none[] = {NULL};
    const Setting *setting = find_setting(doxyfile, name);
    return setting ? (const char *const *)setting->words->pdata : none;
}

const char *inclmap_doxyfile_text(const inclmap_doxyfile *doxyfile, const char *name)
{
    const Setting *setting = find_setting(doxyfile, name);
    return setting ? setting->text : NULL;
}

bool inclmap_doxyfile_switch(const inclmap_doxyfile *doxyfile, const char *name, bool otherwise)
{
    static const char *const words[] = {"no", "yes", "false", "true", "0", "1", "none", "all"};
    const char *text = inclmap_doxyfile_text(doxyfile, name);
    for (size_t i = 0; text && i < G_N_ELEMENTS(words); i++)
        if (g_ascii_strcasecmp(text, words[i]) == 0)
            return i % 2;
    return otherwise;
}

Link doxyfile_unlinked(const inclmap_doxyfile *doxyfile)
{
    return inclmap_doxyfile_switch(doxyfile, "HIDE_UNDOC_RELATIONS", true) ? LINK_HIDDEN
                                                                           : LINK_NONE;
}

const char *inclmap_doxyfile_version(const inclmap_doxyfile *doxyfile)
{
    if (doxyfile->version)
        return doxyfile->version;
    bool has_attributes = inclmap_doxyfile_text(doxyfile, "DOT_COMMON_ATTR") ||
                          inclmap_doxyfile_text(doxyfile, "DOT_EDGE_ATTR") ||
                          inclmap_doxyfile_text(doxyfile, "DOT_NODE_ATTR");
    return has_attributes ? "1.9.7" : NULL;
}

char *doxyfile_path_from(const char *folder, const char *written)
{
    g_autofree char *slashed = g_strdelimit(g_strdup(written), "\\", '/');
    return g_canonicalize_filename(slashed, folder);
}

char *inclmap_doxyfile_path(const inclmap_doxyfile *doxyfile, const char *written)
{
    return doxyfile_path_from(doxyfile->folder, written);
}

const char *doxyfile_strip(const inclmap_doxyfile *doxyfile, const char *setting, const char *path)
{
    const char *const *folders = inclmap_doxyfile_values(doxyfile, setting);
    const char *const by_default[] = {".", NULL};
    if (!*folders && g_str_equal(setting, "STRIP_FROM_PATH"))
        folders = by_default;
    size_t longest = 0;
    for (; *folders; folders++) {
        g_autofree char *folder = inclmap_doxyfile_path(doxyfile, *folders);
        g_autofree char *prefix = g_build_filename(folder, "/", NULL);
        if (g_str_has_prefix(path, prefix))
            longest = MAX(longest, strlen(prefix));
    }
    return longest ? path + longest : NULL;
}

const char *inclmap_doxyfile_folder(const inclmap_doxyfile *doxyfile)
{
    return doxyfile->folder;
}
