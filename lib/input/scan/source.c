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

static void load(Loader *loader, Source *source)
{
    const char *charset = charset_of(loader->scan, source->path);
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
    else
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
    Source *source = data;
    outline_clear(&source->outline);
    g_free(source->trouble);
    g_free(source);
}
