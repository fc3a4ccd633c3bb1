/* The shared cache: bytes by key. It never fails; at worst it misses. See docs/cache.md. */
#ifndef INCLMAP_CACHE_H
#define INCLMAP_CACHE_H

#include "digest.h"
#include "tool.h"

typedef struct Cache Cache;

typedef enum { CACHE_OFF, CACHE_READ, CACHE_READ_WRITE } CacheMode;

/* NULL, which the other functions accept, if the cache is off or cannot be opened. */
Cache *cache_open(CacheMode mode);
void cache_close(Cache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cache, cache_close)

/* The bytes under @key, followed by a NUL; or NULL. */
GBytes *cache_get(Cache *cache, const Digest *key);
void cache_put(Cache *cache, const Digest *key, GBytes *bytes);

/* Whether it is there and has taken everything put so far. */
bool cache_is_taking(const Cache *cache);

typedef struct {
    guint64 entries, bytes;
} CacheUse;

CacheUse cache_use(Cache *cache);

/* Delete the entries, and return what is left. */
CacheUse cache_clear(Cache *cache);

char *cache_folder(void);
guint64 cache_limit(void);

#endif
