/*
 * What the cache holds for one graph: its formats and Graphviz's warnings. They share a file,
 * because making a file costs about as much as painting a small picture.
 */
#ifndef INCLMAP_ENTRY_H
#define INCLMAP_ENTRY_H

#include "cache.h"

typedef GVariantDict CacheEntry;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CacheEntry, g_variant_dict_unref)

/* The entry under @key, which is empty if there is none or @key is NULL. */
CacheEntry *entry_load(Cache *cache, const Digest *key);

/* Store @entry, which is of no use afterwards. */
void entry_save(CacheEntry *entry, Cache *cache, const Digest *key);

bool entry_has(CacheEntry *entry, const char *format);

/* Add @size bytes of @data, which it takes and which a NUL must follow. */
void entry_add(CacheEntry *entry, const char *format, char *data, size_t size);
void entry_set_warnings(CacheEntry *entry, const char *warnings);

/*
 * One GBytes, followed by a NUL, for each of the NULL-terminated @formats; NULL unless it has them
 * all. Its warnings are then appended to @warnings.
 */
GPtrArray *entry_results(CacheEntry *entry, const char *const *formats, GString *warnings);

#endif
