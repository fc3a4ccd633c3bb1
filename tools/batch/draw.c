#include "draw.h"

#include <string.h>

#include "inclmap.h"

struct Drawer {
    Cache *cache;
    Keyring *keyring;
    inclmap_renderer *renderer; /* made when first needed */
};

static inclmap_renderer *renderer(Drawer *drawer, char **error)
{
    if (!drawer->renderer)
        drawer->renderer = inclmap_renderer_new(NULL, error);
    return drawer->renderer;
}

static char *probe(void *drawer, const char *font, const char *text, char **sources)
{
    inclmap_renderer *graphviz = renderer(drawer, NULL);
    char *fingerprint = graphviz ? inclmap_renderer_fingerprint(graphviz, font, text, NULL) : NULL;
    if (fingerprint)
        *sources = inclmap_renderer_sources(graphviz);
    return fingerprint;
}

Drawer *drawer_new(CacheMode mode)
{
    Drawer *drawer = g_new0(Drawer, 1);
    drawer->cache = cache_open(mode);
    drawer->keyring = keyring_new(drawer->cache, probe, drawer);
    return drawer;
}

void drawer_free(Drawer *drawer)
{
    g_clear_pointer(&drawer->renderer, inclmap_renderer_free);
    keyring_free(drawer->keyring);
    cache_close(drawer->cache);
    g_free(drawer);
}

const Cache *drawer_cache(const Drawer *drawer)
{
    return drawer->cache;
}

bool drawer_key(Drawer *drawer, const char *dot, Digest *key)
{
    return keyring_key(drawer->keyring, dot, key);
}

static GBytes *render(Drawer *drawer, const char *dot, inclmap_drawing **drawing,
                      const char *format, char **error)
{
    if (!*drawing && renderer(drawer, error))
        *drawing = inclmap_drawing_new_from_dot(drawer->renderer, dot, strlen(dot), error);
    size_t size = 0;
    char *data = *drawing ? inclmap_drawing_render(*drawing, format, &size, error) : NULL;
    return data ? g_bytes_new_take(data, size) : NULL;
}

GPtrArray *drawer_draw(Drawer *drawer, const char *dot, const Digest *key,
                       const char *const *formats, GString *warnings, char **error)
{
    GPtrArray *results = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autoptr(GString) note = g_string_new(NULL);
    inclmap_drawing *drawing = NULL;
    for (; results && *formats; formats++) {
        Digest entry = key ? key_in_format(key, *formats) : (Digest){0};
        GBytes *bytes = key ? cache_get(drawer->cache, &entry, note->len ? NULL : note) : NULL;
        if (!bytes && (bytes = render(drawer, dot, &drawing, *formats, error))) {
            g_string_assign(note, inclmap_drawing_warnings(drawing));
            if (key)
                cache_put(drawer->cache, &entry, bytes, note->str);
        }
        if (bytes)
            g_ptr_array_add(results, bytes);
        else
            g_clear_pointer(&results, g_ptr_array_unref);
    }
    g_clear_pointer(&drawing, inclmap_drawing_free);
    g_string_append(warnings, note->str);
    return results;
}
