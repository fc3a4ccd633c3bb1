/*
 * Millions of names go in and few are asked for, so this is a hash table with long chains and no
 * keys of its own: eight bytes for each definition, a fraction of what GLib's would take.
 */
#include "definitions.h"

enum { FIRST_BUCKETS = 1 << 10, MAX_CHAIN = 8, GROWTH = 8 };

/* The definitions are numbered from 1, in the order in which they were added. */
typedef struct {
    uint32_t hash;    /* a part of the name's */
    uint32_t earlier; /* the number of the next in its bucket, or 0 */
} Entry;

typedef struct {
    uint32_t first; /* the number of its first definition */
    const Source *source;
} Span;

struct Definitions {
    GMutex lock;
    GArray *entries, *spans;
    uint32_t *buckets; /* the number of the latest in each */
    uint32_t bucket_count;
};

Definitions *definitions_new(void)
{
    Definitions *definitions = g_new(Definitions, 1);
    *definitions = (Definitions){.entries = g_array_new(false, false, sizeof(Entry)),
                                 .spans = g_array_new(false, false, sizeof(Span)),
                                 .buckets = g_new0(uint32_t, FIRST_BUCKETS),
                                 .bucket_count = FIRST_BUCKETS};
    g_mutex_init(&definitions->lock);
    g_array_append_val(definitions->entries, ((Entry){0}));
    return definitions;
}

void definitions_free(Definitions *definitions)
{
    g_mutex_clear(&definitions->lock);
    g_array_unref(definitions->entries);
    g_array_unref(definitions->spans);
    g_free(definitions->buckets);
    g_free(definitions);
}

/* Put the entries from the number @first on into their buckets. */
static void link_entries(Definitions *definitions, uint32_t first)
{
    for (uint32_t number = first; number < definitions->entries->len; number++) {
        Entry *entry = &g_array_index(definitions->entries, Entry, number);
        uint32_t *bucket = &definitions->buckets[entry->hash & (definitions->bucket_count - 1)];
        entry->earlier = *bucket;
        *bucket = number;
    }
}

void definitions_add(Definitions *definitions, const Source *source)
{
    const Outline *outline = &source->outline;
    if (!outline->definition_count)
        return;
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&definitions->lock);
    GArray *entries = definitions->entries;
    uint32_t first = entries->len;
    g_array_append_val(definitions->spans, ((Span){first, source}));
    g_array_set_size(entries, first + outline->definition_count);
    for (unsigned i = 0; i < outline->definition_count; i++)
        g_array_index(entries, Entry, first + i).hash = (uint32_t)outline->definitions[i].name;
    if (entries->len / MAX_CHAIN > definitions->bucket_count) {
        while (entries->len / MAX_CHAIN > definitions->bucket_count)
            definitions->bucket_count *= GROWTH;
        g_free(definitions->buckets);
        definitions->buckets = g_new0(uint32_t, definitions->bucket_count);
        first = 1;
    }
    link_entries(definitions, first);
}

static Site site_of(const Definitions *definitions, uint32_t number)
{
    const Span *span = &g_array_index(definitions->spans, Span, 0);
    for (unsigned count = definitions->spans->len; count > 1; count -= count / 2)
        if (span[count / 2].first <= number)
            span += count / 2;
    return (Site){span->source, &span->source->outline.definitions[number - span->first]};
}

void definitions_find(Definitions *definitions, uint64_t name, GArray *sites)
{
    g_array_set_size(sites, 0);
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&definitions->lock);
    uint32_t number = definitions->buckets[name & (definitions->bucket_count - 1)];
    while (number) {
        Entry entry = g_array_index(definitions->entries, Entry, number);
        Site site = entry.hash == (uint32_t)name ? site_of(definitions, number) : (Site){0};
        if (site.source && site.definition->name == name)
            g_array_append_val(sites, site);
        number = entry.earlier;
    }
}
