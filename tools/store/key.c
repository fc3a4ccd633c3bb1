/*
 * A key covers the DOT text and a fingerprint for each font with each character beyond ASCII.
 * Fingerprints cost a start of Graphviz, so the cache holds a memo of them for each environment,
 * good while the files behind them stay untouched. Each line of it is `SIGNATURE PATH` or
 * `=QUESTION FINGERPRINT`.
 */
#include "key.h"

#include <stdlib.h>
#include <string.h>

#include "needs.h"

struct Keyring {
    Cache *cache;
    Probe *probe;
    void *context;
    Digest memo_key;
    GString *memo;
    GHashTable *answers; /* question to fingerprint */
    GHashTable *sources; /* the paths in the memo */
};

/*
 * The variables that steer the loader, Graphviz, pango, fontconfig or FreeType; and which we are.
 */
static Digest environment_key(void)
{
    static const char *const prefixes[] = {"FONTCONFIG_", "FC_",       "PANGO", "FREETYPE_",
                                           "CAIRO_",      "GVBINDIR=", "GV_",   "LD_LIBRARY_PATH=",
                                           "LD_PRELOAD=", "HOME=",     "LANG",  "LC_",
                                           "XDG_DATA",    "XDG_CONFIG"};
    g_auto(GStrv) variables = g_get_environ();
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++)
        for (char **variable = variables; *variable; variable++)
            if (g_str_has_prefix(*variable, prefixes[i]))
                g_string_append_printf(text, "%s\n", *variable);
    g_autofree char *home = installed_path(BINDIR);
    return digest_strings("memo", PACKAGE_VERSION, home, text->str, NULL);
}

static unsigned long long signature(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? digest_stat(0, &status) : 0;
}

static bool adopt_line(Keyring *keyring, char *line)
{
    char *value = strchr(line, ' ');
    if (!value)
        return !*line;
    *value++ = '\0';
    if (*line == '=')
        g_hash_table_insert(keyring->answers, g_strdup(line + 1), g_strdup(value));
    else
        g_hash_table_add(keyring->sources, g_strdup(value));
    return *line == '=' || signature(value) == strtoull(line, NULL, 16);
}

static void load_memo(Keyring *keyring)
{
    g_autoptr(GBytes) bytes = cache_get(keyring->cache, &keyring->memo_key);
    const char *text = bytes && g_bytes_get_size(bytes) ? g_bytes_get_data(bytes, NULL) : "";
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    for (char **line = lines; *line; line++)
        if (!adopt_line(keyring, *line)) {
            g_hash_table_remove_all(keyring->answers);
            g_hash_table_remove_all(keyring->sources);
            return;
        }
    g_string_assign(keyring->memo, text);
}

Keyring *keyring_new(Cache *cache, Probe *probe, void *context)
{
    Keyring *keyring = g_new(Keyring, 1);
    *keyring = (Keyring){cache,
                         probe,
                         context,
                         environment_key(),
                         g_string_new(NULL),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    load_memo(keyring);
    return keyring;
}

void keyring_free(Keyring *keyring)
{
    g_string_free(keyring->memo, true);
    g_hash_table_unref(keyring->answers);
    g_hash_table_unref(keyring->sources);
    g_free(keyring);
}

static const char *fingerprint(Keyring *keyring, const char *font, const char *text)
{
    Digest question = digest_strings(font, text, NULL);
    char *answer = g_hash_table_lookup(keyring->answers, question.hex);
    g_autofree char *sources = NULL;
    if (answer || !keyring->probe ||
        !(answer = keyring->probe(keyring->context, font, text, &sources)))
        return answer;
    g_hash_table_insert(keyring->answers, g_strdup(question.hex), answer);
    g_string_append_printf(keyring->memo, "=%s %s\n", question.hex, answer);
    g_auto(GStrv) paths = g_strsplit(sources, "\n", 0);
    for (char **path = paths; *path; path++)
        if (**path && g_hash_table_add(keyring->sources, g_strdup(*path)))
            g_string_append_printf(keyring->memo, "%llx %s\n", signature(*path), *path);
    return answer;
}

bool keyring_key(Keyring *keyring, const char *dot, Digest *key)
{
    g_autoptr(GPtrArray) fonts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(texts, g_strdup("x"));
    if (!dot_needs(dot, fonts, texts))
        return false;
    size_t known = keyring->memo->len;
    *key = digest_data(dot, strlen(dot));
    for (unsigned i = 0; i < fonts->len; i++)
        for (unsigned j = 0; j < texts->len; j++) {
            const char *answer = fingerprint(keyring, fonts->pdata[i], texts->pdata[j]);
            if (!answer)
                return false;
            *key = digest_strings(key->hex, answer, NULL);
        }
    if (keyring->memo->len != known) {
        g_autoptr(GBytes) memo = g_bytes_new_static(keyring->memo->str, keyring->memo->len);
        cache_put(keyring->cache, &keyring->memo_key, memo);
    }
    return true;
}
