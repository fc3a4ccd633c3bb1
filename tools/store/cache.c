/*
 * An entry is a file named by its key: a digest of key and contents, then the bytes. The file
 * `size` holds the running total, and its lock guards trimming.
 */
#include "cache.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "file.h"

#define ENTRIES "entries-1"
#define TOTAL "size"

struct Cache {
    int folder;
    bool writable;
    guint64 limit;
    bool refused;
};

char *cache_folder(void)
{
    const char *chosen = g_getenv("INCLMAP_CACHE_DIR");
    return chosen && *chosen ? g_strdup(chosen)
                             : g_build_filename(g_get_user_cache_dir(), "inclmap", NULL);
}

guint64 cache_limit(void)
{
    const guint64 standard = 4ULL << 30;
    const char *text = g_getenv("INCLMAP_CACHE_SIZE");
    if (!text || !*text)
        return standard;
    char *unit;
    double size = g_ascii_strtod(text, &unit);
    static const char units[] = "BKMGT";
    const char *letter = unit + strspn(unit, " ");
    const char *found = *letter ? strchr(units, g_ascii_toupper(*letter)) : units;
    if (unit != text && found && (size *= (double)(1ULL << 10 * (found - units))) >= 0 &&
        size < 1e18)
        return (guint64)size;
    report("INCLMAP_CACHE_SIZE: '%s' is not a size such as 500M; using 4G", text);
    return standard;
}

Cache *cache_open(CacheMode mode)
{
    if (mode == CACHE_OFF || switched_on("INCLMAP_NO_CACHE"))
        return NULL;
    g_autofree char *top = cache_folder();
    g_autofree char *path = g_build_filename(top, ENTRIES, NULL);
    if (mode == CACHE_READ_WRITE)
        g_mkdir_with_parents(path, 0777);
    Cache cache = {open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC), mode == CACHE_READ_WRITE,
                   cache_limit(), false};
    return cache.folder < 0 ? NULL : g_memdup2(&cache, sizeof cache);
}

void cache_close(Cache *cache)
{
    if (cache)
        close(cache->folder);
    g_free(cache);
}

/* Ties the bytes to their key, so that a file under the wrong name is a miss. */
static Digest seal(const Digest *key, GBytes *bytes)
{
    return digest_strings(key->hex, digest_bytes(bytes).hex, NULL);
}

GBytes *cache_get(Cache *cache, const Digest *key)
{
    g_autoptr(GBytes) entry = cache ? file_read(cache->folder, key->hex) : NULL;
    size_t size = entry ? g_bytes_get_size(entry) : 0;
    if (size <= DIGEST_LENGTH)
        return NULL;
    g_autoptr(GBytes) bytes = g_bytes_new_from_bytes(entry, DIGEST_LENGTH, size - DIGEST_LENGTH);
    if (memcmp(g_bytes_get_data(entry, NULL), seal(key, bytes).hex, DIGEST_LENGTH) != 0)
        return NULL;
    if (cache->writable)
        utimensat(cache->folder, key->hex, NULL, AT_SYMLINK_NOFOLLOW);
    return g_steal_pointer(&bytes);
}

typedef struct {
    char *name;
    guint64 bytes;
    gint64 used;
} Entry;

static void clear_entry(void *entry)
{
    g_free(((Entry *)entry)->name);
}

static int compare_use(const void *a, const void *b)
{
    gint64 first = ((const Entry *)a)->used, second = ((const Entry *)b)->used;
    return (first > second) - (first < second);
}

/* The entries and any drafts, least recently used first. Other files are not ours. */
static GArray *list_entries(const Cache *cache)
{
    GArray *entries = g_array_new(false, false, sizeof(Entry));
    g_array_set_clear_func(entries, clear_entry);
    g_autoptr(DIR) listing = file_list(cache->folder, ".");
    for (const struct dirent *item; listing && (item = readdir(listing));) {
        const char *name = item->d_name;
        bool is_key = strlen(name) == DIGEST_LENGTH && !name[strspn(name, "0123456789abcdef")];
        struct stat status;
        if ((!is_key && !is_draft_name(name)) ||
            fstatat(cache->folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        Entry entry = {g_strdup(name), (guint64)status.st_size,
                       status.st_mtim.tv_sec * 1000000 + status.st_mtim.tv_nsec / 1000};
        g_array_append_val(entries, entry);
    }
    g_array_sort(entries, compare_use);
    return entries;
}

/* If more than @most bytes are in use, go down to @goal. */
static CacheUse evict(const Cache *cache, guint64 most, guint64 goal)
{
    g_autoptr(GArray) entries = list_entries(cache);
    CacheUse use = {entries->len, 0};
    for (unsigned i = 0; i < entries->len; i++)
        use.bytes += g_array_index(entries, Entry, i).bytes;
    bool over = use.bytes > most || !most;
    for (unsigned i = 0; over && i < entries->len && (use.bytes > goal || !goal); i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        if (unlinkat(cache->folder, entry->name, 0) == 0 || errno == ENOENT)
            use = (CacheUse){use.entries - 1, use.bytes - entry->bytes};
    }
    return use;
}

CacheUse cache_use(Cache *cache)
{
    return cache ? evict(cache, G_MAXUINT64, 0) : (CacheUse){0};
}

CacheUse cache_clear(Cache *cache)
{
    if (cache)
        unlinkat(cache->folder, TOTAL, 0);
    return cache ? evict(cache, 0, 0) : (CacheUse){0};
}

/* Add to the total and keep it within the limit. A total that is lost or damaged is recounted. */
static bool account(const Cache *cache, guint64 added)
{
    g_auto(Descriptor) file =
        openat(cache->folder, TOTAL, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (file < 0 || flock(file, LOCK_EX) != 0)
        return false;
    guint64 total[2]; /* the total and its complement */
    if (pread(file, total, sizeof total, 0) != sizeof total || total[0] != ~total[1] ||
        (total[0] += added) > cache->limit)
        total[0] = evict(cache, cache->limit, cache->limit / 5 * 4).bytes;
    total[1] = ~total[0];
    return pwrite(file, total, sizeof total, 0) == sizeof total;
}

void cache_put(Cache *cache, const Digest *key, GBytes *bytes)
{
    if (!cache || !cache->writable)
        return;
    g_autoptr(GBytes) header = g_bytes_new(seal(key, bytes).hex, DIGEST_LENGTH);
    guint64 size = g_bytes_get_size(header) + g_bytes_get_size(bytes);
    bool written = size <= cache->limit &&
                   file_replace(cache->folder, key->hex, (GBytes *[]){header, bytes}, 2);
    if (written && account(cache, size))
        return;
    if (written)
        unlinkat(cache->folder, key->hex, 0);
    cache->refused = true;
}

bool cache_is_taking(const Cache *cache)
{
    return cache && cache->writable && !cache->refused;
}
