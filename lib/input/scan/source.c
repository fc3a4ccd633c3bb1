#include "source.h"

#include "definitions.h"
#include "input/compile/charset.h"
#include "text.h"

struct Loader {
    Scan *scan;
    GString *text;
    GStringChunk *operands;
    Macros *macros; /* none is ever defined */
    Expander *expander;
};

Loader *loader_new(Scan *scan)
{
    Loader *loader = g_new(Loader, 1);
    Macros *macros = macros_new();
    *loader = (Loader){scan, g_string_new(NULL), g_string_chunk_new(1 << 16), macros,
                       expander_new(macros)};
    return loader;
}

void loader_free(Loader *loader)
{
    expander_free(loader->expander);
    macros_free(loader->macros);
    g_string_chunk_free(loader->operands);
    g_string_free(loader->text, true);
    g_free(loader);
}

static void forget(Source *source)
{
    outline_clear(&source->outline);
    source->outline = (Outline){0};
    g_clear_pointer(&source->trouble, g_free);
}

static void read_source(Loader *loader, Source *source, const char *charset)
{
    source->trouble = load_text(source->path, MAX_SOURCE_MIB, charset, loader->text, &source->size);
    if (source->trouble)
        return;
    Lexed lexed = lex(loader->text->str, loader->text->len, loader->operands);
    source->outline = outline_of(&lexed, loader->expander);
    g_free(lexed.directives);
    g_string_chunk_clear(loader->operands);
    if (source->outline.too_deep_line)
        source->trouble =
            g_strdup_printf("conditions nested deeper than the limit of %d", MAX_NESTING);
}

void source_preload(Loader *loader, Source *source)
{
    if (!source->preloaded)
        read_source(loader, source, NULL);
    source->preloaded = true;
}

static void load(Loader *loader, Source *source)
{
    const char *charset = charset_of(loader->scan, source->path);
    if (charset || !source->preloaded) {
        forget(source);
        read_source(loader, source, charset);
    }
    if (!source->trouble)
        definitions_add(loader->scan->definitions, source);
}

bool source_load(Loader *loader, Source *source)
{
    if (g_once_init_enter(&source->loaded)) {
        load(loader, source);
        g_once_init_leave(&source->loaded, 1);
    }
    return !source->trouble;
}

void source_free(void *data)
{
    forget(data);
    g_free(data);
}
