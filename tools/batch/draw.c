#include "draw.h"

#include <string.h>

#include "inclmap.h"
#include "store/entry.h"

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

/* Add those of @formats that @entry lacks, from one layout. */
static bool complete(Drawer *drawer, const char *dot, CacheEntry *entry, const char *const *formats,
                     char **error)
{
    inclmap_drawing *drawing =
        renderer(drawer, error)
            ? inclmap_drawing_new_from_dot(drawer->renderer, dot, strlen(dot), error)
            : NULL;
    bool ok = drawing != NULL;
    for (; ok && *formats; formats++) {
        if (entry_has(entry, *formats))
            continue;
        size_t size;
        char *data = inclmap_drawing_render(drawing, *formats, &size, error);
        if ((ok = data != NULL))
            entry_add(entry, *formats, data, size);
    }
    if (ok)
        entry_set_warnings(entry, inclmap_drawing_warnings(drawing));
    inclmap_drawing_free(drawing);
    return ok;
}

GPtrArray *drawer_draw(Drawer *drawer, const char *dot, const Digest *key,
                       const char *const *formats, GString *warnings, char **error)
{
    g_autoptr(CacheEntry) entry = entry_load(drawer->cache, *formats ? key : NULL);
    GPtrArray *results = entry_results(entry, formats, warnings);
    if (results || !complete(drawer, dot, entry, formats, error))
        return results;
    results = entry_results(entry, formats, warnings);
    entry_save(entry, drawer->cache, key);
    return results;
}
