#include "entry.h"

#define WARNINGS "warnings"

CacheEntry *entry_load(Cache *cache, const Digest *key)
{
    g_autoptr(GBytes) bytes = key ? cache_get(cache, key) : NULL;
    g_autoptr(GVariant) stored =
        bytes ? g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE_VARDICT, bytes, false))
              : NULL;
    return g_variant_dict_new(stored);
}

void entry_save(CacheEntry *entry, Cache *cache, const Digest *key)
{
    if (!key || !cache)
        return;
    g_autoptr(GVariant) stored = g_variant_ref_sink(g_variant_dict_end(entry));
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(stored);
    cache_put(cache, key, bytes);
}

bool entry_has(CacheEntry *entry, const char *format)
{
    return g_variant_dict_contains(entry, format);
}

void entry_add(CacheEntry *entry, const char *format, char *data, size_t size)
{
    g_variant_dict_insert_value(
        entry, format,
        g_variant_new_from_data(G_VARIANT_TYPE_BYTESTRING, data, size + 1, true, g_free, data));
}

void entry_set_warnings(CacheEntry *entry, const char *warnings)
{
    g_variant_dict_insert_value(entry, WARNINGS, g_variant_new_bytestring(warnings));
}

GPtrArray *entry_results(CacheEntry *entry, const char *const *formats, GString *warnings)
{
    g_autoptr(GPtrArray) results = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (; *formats; formats++) {
        g_autoptr(GVariant) value =
            g_variant_dict_lookup_value(entry, *formats, G_VARIANT_TYPE_BYTESTRING);
        if (!value || !g_variant_get_size(value))
            return NULL;
        g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(value);
        g_ptr_array_add(results, g_bytes_new_from_bytes(bytes, 0, g_bytes_get_size(bytes) - 1));
    }
    const char *text;
    if (g_variant_dict_lookup(entry, WARNINGS, "^&ay", &text))
        g_string_append(warnings, text);
    return g_steal_pointer(&results);
}
