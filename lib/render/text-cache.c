#include "text-cache.h"

#include <string.h>

#include <pango/pango.h>

/* A line costs pango about this much memory, and a little more for each byte. */
enum { BYTES_A_LINE = 1024, BYTES_A_BYTE = 32, CACHE_BYTES = 16 << 20 };

typedef struct {
    textspan_t span;
    textfont_t font;
} Line;

static unsigned hash_line(const void *key)
{
    const Line *line = key;
    return g_str_hash(line->span.str);
}

static gboolean same_line(const void *first, const void *second)
{
    const Line *a = first, *b = second;
    return g_str_equal(a->span.str, b->span.str) && g_str_equal(a->font.name, b->font.name) &&
           a->font.size == b->font.size && a->font.flags == b->font.flags;
}

static void free_line(void *data)
{
    Line *line = data;
    g_object_unref(line->span.layout);
    g_free(line->span.str);
    g_free(line->font.name);
    g_free(line);
}

static Line *measure_anew(const textspan_t *span, char **font_description)
{
    const gvtextlayout_engine_t *stock =
        stock_plugin(&gvplugin_pango_LTX_library, API_textlayout, "textlayout")->engine;
    /* Pango would draw the same replacement for bad bytes, but print a warning. */
    Line line = {.span.str = g_utf8_make_valid(span->str, -1), .font = *span->font};
    line.span.font = &line.font;
    bool measured = stock->textlayout(&line.span, font_description);
    g_free(line.span.str);
    if (!measured)
        return NULL;
    line.span.str = g_strdup(span->str);
    line.span.font = NULL;
    line.font.name = g_strdup(span->font->name);
    return g_memdup2(&line, sizeof line);
}

/* Fill in the size and the pango layout of @span, which the caller frees with its free_layout. */
static GvBool text_measure(textspan_t *span, char **font_description)
{
    static GHashTable *lines;
    static size_t bytes;
    if (!lines)
        lines = g_hash_table_new_full(hash_line, same_line, free_line, NULL);

    Line *line = g_hash_table_lookup(lines, &(Line){*span, *span->font});
    if (!line) {
        if (!(line = measure_anew(span, font_description)))
            return false;
        if (bytes > CACHE_BYTES) {
            g_hash_table_remove_all(lines);
            bytes = 0;
        }
        bytes += BYTES_A_LINE + BYTES_A_BYTE * strlen(span->str);
        g_hash_table_add(lines, line);
    }
    span->size = line->span.size;
    span->yoffset_layout = line->span.yoffset_layout;
    span->yoffset_centerline = line->span.yoffset_centerline;
    span->layout = g_object_ref(line->span.layout);
    span->free_layout = g_object_unref;
    return true;
}

static gvtextlayout_engine_t engine = {.textlayout = text_measure};
static gvplugin_installed_t engines[] = {{.type = "textlayout", .quality = 100, .engine = &engine},
                                         {0}};
static gvplugin_api_t apis[] = {{API_textlayout, engines}, {0}};

gvplugin_library_t text_cache_library = {.packagename = "incltext", .apis = apis};
