#include "journal.h"

static const char *const groups[] = {"look", "due", "listing", "shown", "read", "deleted"};

Journal *journal_read(Folder *folder)
{
    Journal *journal = g_key_file_new();
    g_autoptr(GBytes) bytes = folder_read(folder, JOURNAL_PATH);
    if (!bytes || g_key_file_load_from_bytes(journal, bytes, G_KEY_FILE_NONE, NULL))
        return journal;
    g_key_file_unref(journal);
    return g_key_file_new();
}

/* From a copy, which has no empty parts, nor the blank lines that GLib keeps of removed ones. */
bool journal_write(Journal *journal, Folder *folder, char **error)
{
    g_autoptr(GKeyFile) copy = g_key_file_new();
    for (size_t part = 0; part < G_N_ELEMENTS(groups); part++) {
        g_auto(GStrv) keys = g_key_file_get_keys(journal, groups[part], NULL, NULL);
        for (char **key = keys; key && *key; key++) {
            g_autofree char *value = g_key_file_get_value(journal, groups[part], *key, NULL);
            g_key_file_set_value(copy, groups[part], *key, value);
        }
    }
    size_t size;
    char *text = g_key_file_to_data(copy, &size, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, size);
    return size ? folder_write(folder, JOURNAL_PATH, bytes, error)
                : folder_remove(folder, JOURNAL_PATH, error);
}

char *journal_get(Journal *journal, JournalPart part, const char *key)
{
    if (!g_key_file_has_group(journal, groups[part]))
        return NULL;
    g_autofree char *escaped = g_uri_escape_string(key, "/", false);
    return g_key_file_get_string(journal, groups[part], escaped, NULL);
}

void journal_set(Journal *journal, JournalPart part, const char *key, const char *value)
{
    g_autofree char *escaped = g_uri_escape_string(key, "/", false);
    if (value)
        g_key_file_set_string(journal, groups[part], escaped, value);
    else if (g_key_file_has_group(journal, groups[part]))
        g_key_file_remove_key(journal, groups[part], escaped, NULL);
}

void journal_clear(Journal *journal, JournalPart part)
{
    g_key_file_remove_group(journal, groups[part], NULL);
}
