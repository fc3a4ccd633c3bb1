#include "words.h"

#include <string.h>

#define BLANKS " \t\r\n"

/* Backslashes are plain text, except before a quote: there each pair is one, and one more escapes.
 */
static char *windows_word(const char **text)
{
    GString *word = g_string_new(NULL);
    const char *at = *text;
    for (bool quoted = false; *at && (quoted || !strchr(BLANKS, *at));) {
        size_t backslashes = strspn(at, "\\");
        if (at[backslashes] != '"') {
            g_string_append_len(word, at, (gssize)MAX(backslashes, 1));
            at += MAX(backslashes, 1);
            continue;
        }
        g_string_append_len(word, at, (gssize)backslashes / 2);
        at += backslashes + 1;
        if (backslashes % 2)
            g_string_append_c(word, '"');
        else if (quoted && *at == '"')
            g_string_append_c(word, *at++);
        else
            quoted = !quoted;
    }
    *text = at;
    return g_string_free(word, false);
}

char *split_words(const char *text, bool windows, GPtrArray *words)
{
    if (windows) {
        while (*(text += strspn(text, BLANKS)))
            g_ptr_array_add(words, windows_word(&text));
        return NULL;
    }
    g_autofree char *line = g_strstrip(g_strdelimit(g_strdup(text), "\r", ' '));
    g_autofree char **split = NULL;
    g_autoptr(GError) error = NULL;
    if (*line && !g_shell_parse_argv(line, NULL, &split, &error) &&
        error->code != G_SHELL_ERROR_EMPTY_STRING)
        return g_strdup("a quote is not closed, or a backslash comes last");
    for (char **word = split; word && *word; word++)
        g_ptr_array_add(words, *word);
    return NULL;
}
