#include "stamps.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "file.h"

struct Stamps {
    Digest key;
    GHashTable *known; /* a record's path to its stamp */
    int notes;         /* a file in memory to which all workers append lines; -1 if read-only */
};

/* A later line wins, and one with no stamp removes. */
static void read_lines(GHashTable *known, const char *text, size_t size)
{
    for (const char *end; size && (end = memchr(text, '\n', size)); text = end + 1) {
        char *record = g_strndup(text, (size_t)(end - text)), *stamp = strchr(record, ' ');
        size -= (size_t)(end - text) + 1;
        if (stamp) {
            *stamp = '\0';
            g_hash_table_replace(known, record, stamp + 1);
        } else {
            g_hash_table_remove(known, record);
            g_free(record);
        }
    }
}

static void load(Stamps *stamps, Cache *cache)
{
    g_autoptr(GBytes) bytes = cache_get(cache, &stamps->key);
    if (bytes)
        read_lines(stamps->known, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

Stamps *stamps_open(int folder, const char *owner, CacheMode mode)
{
    struct stat status;
    g_autoptr(Cache) cache = fstat(folder, &status) == 0 ? cache_open(mode) : NULL;
    if (!cache)
        return NULL;
    g_autofree char *place = file_identity(&status);
    Stamps *stamps = g_new(Stamps, 1);
    *stamps = (Stamps){digest_strings("stamps 1", owner, place, NULL),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                       mode == CACHE_READ_WRITE ? memfd_create("stamps", MFD_CLOEXEC) : -1};
    if (stamps->notes >= 0)
        fcntl(stamps->notes, F_SETFL, O_APPEND);
    load(stamps, cache);
    return stamps;
}

static void save(Stamps *stamps, GMappedFile *notes)
{
    g_autoptr(Cache) cache = cache_open(CACHE_READ_WRITE);
    load(stamps, cache); /* another shard may have ended since */
    read_lines(stamps->known, g_mapped_file_get_contents(notes), g_mapped_file_get_length(notes));
    GString *text = g_string_new(NULL);
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, stamps->known);
    for (void *record, *stamp; g_hash_table_iter_next(&iterator, &record, &stamp);)
        g_string_append_printf(text, "%s %s\n", (char *)record, (char *)stamp);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
    cache_put(cache, &stamps->key, bytes);
}

void stamps_close(Stamps *stamps)
{
    if (!stamps)
        return;
    g_auto(Descriptor) file = stamps->notes;
    g_autoptr(GMappedFile) notes = file < 0 ? NULL : g_mapped_file_new_from_fd(file, false, NULL);
    if (notes && g_mapped_file_get_length(notes))
        save(stamps, notes);
    g_hash_table_unref(stamps->known);
    g_free(stamps);
}

bool stamps_match(const Stamps *stamps, const char *record, const Digest *stamp)
{
    return stamps && g_strcmp0(g_hash_table_lookup(stamps->known, record), stamp->hex) == 0;
}

void stamps_note(Stamps *stamps, const char *record, const Digest *stamp)
{
    if (stamps && stamps->notes >= 0)
        dprintf(stamps->notes, "%s%s%s\n", record, stamp ? " " : "", stamp ? stamp->hex : "");
}
