/* Drawing one graph in several formats, through the cache. Graphviz starts only on a miss. */
#ifndef INCLMAP_DRAW_H
#define INCLMAP_DRAW_H

#include "store/key.h"

typedef struct Drawer Drawer;

Drawer *drawer_new(CacheMode mode);
void drawer_free(Drawer *drawer);

/* NULL if it has none. */
const Cache *drawer_cache(const Drawer *drawer);

/* As keyring_key(). */
bool drawer_key(Drawer *drawer, const char *dot, Digest *key);

/*
 * One GBytes for each of the NULL-terminated @formats. @key is that of @dot, or NULL if it has
 * none. Graphviz's warnings are appended to @warnings.
 */
GPtrArray *drawer_draw(Drawer *drawer, const char *dot, const Digest *key,
                       const char *const *formats, GString *warnings, char **error);

#endif
