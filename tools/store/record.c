#include "record.h"

#include <string.h>

#define HEAD "record 2"
#define HEAD_1 "record 1"
#define NO_KEY "-"

static void clear_made(void *made)
{
    g_free(((Made *)made)->path);
    g_free(((Made *)made)->format);
}

Record *record_new(void)
{
    Record *record = g_new0(Record, 1);
    record->made = g_array_new(false, false, sizeof(Made));
    g_array_set_clear_func(record->made, clear_made);
    return record;
}

void record_free(Record *record)
{
    g_free(record->key);
    g_free(record->source);
    g_array_unref(record->made);
    g_free(record);
}

void record_add(Record *record, const char *path, const char *format, Digest digest)
{
    g_array_append_val(record->made, ((Made){g_strdup(path), g_strdup(format), digest}));
}

const Made *record_find(const Record *record, const char *path)
{
    for (unsigned i = 0; i < record->made->len; i++)
        if (g_str_equal(g_array_index(record->made, Made, i).path, path))
            return &g_array_index(record->made, Made, i);
    return NULL;
}

static Digest parse_digest(const char *word)
{
    Digest digest = {0};
    g_strlcpy(digest.hex, word, sizeof digest.hex);
    return digest;
}

/* Version 1 could list a DOT file among its own outputs. */
static bool is_own_source(const Record *record, const char *path)
{
    return g_strcmp0(record->source, path) == 0 &&
           g_str_equal(record->way.hex, digest_strings(".", NULL).hex);
}

static void parse_line(Record *record, char *line)
{
    g_auto(GStrv) words = g_strsplit(line, " ", 0);
    unsigned count = g_strv_length(words);
    g_autofree char *last = count > 1 ? g_uri_unescape_string(words[count - 1], NULL) : NULL;
    if (!last)
        return;
    if (count == 2 && g_str_equal(words[0], "key") && !record->key && !g_str_equal(last, NO_KEY))
        record->key = g_strdup(last);
    if (count <= 3 && g_str_equal(words[0], "source") && !record->source) {
        g_autofree char *way = g_path_get_dirname(last);
        record->way = count == 3 ? parse_digest(words[1]) : digest_strings(way, NULL);
        record->source = g_path_get_basename(last);
    }
    if (count == 4 && g_str_equal(words[0], "file") && !is_own_source(record, last))
        record_add(record, last, words[1], parse_digest(words[2]));
}

Record *record_parse(GBytes *bytes)
{
    Record *record = record_new();
    const char *text = bytes && g_bytes_get_size(bytes) ? g_bytes_get_data(bytes, NULL) : "";
    g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", 0);
    bool known = *lines && (g_str_equal(*lines, HEAD) || g_str_equal(*lines, HEAD_1));
    for (char **line = lines; known && *line; line++)
        parse_line(record, *line);
    record->damaged = bytes && !known;
    return record;
}

static void end_line(GString *text, const char *path)
{
    g_string_append_c(g_string_append_uri_escaped(text, path, "/", false), '\n');
}

GBytes *record_print(const Record *record)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, HEAD "\nkey %s\n", record->key ? record->key : NO_KEY);
    if (record->source) {
        g_string_append_printf(text, "source %s ", record->way.hex);
        end_line(text, record->source);
    }
    for (unsigned i = 0; i < record->made->len; i++) {
        const Made *made = &g_array_index(record->made, Made, i);
        g_string_append_printf(text, "file %s %s ", made->format, made->digest.hex);
        end_line(text, made->path);
    }
    return g_string_free_to_bytes(text);
}
