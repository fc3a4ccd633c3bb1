#include "digest.h"

#include <string.h>

#include <xxhash.h>

Digest digest_data(const void *data, size_t size)
{
    XXH128_hash_t hash = XXH3_128bits(data, size);
    Digest digest;
    g_snprintf(digest.hex, sizeof digest.hex, "%016llx%016llx", (unsigned long long)hash.high64,
               (unsigned long long)hash.low64);
    return digest;
}

Digest digest_bytes(GBytes *bytes)
{
    return digest_data(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

Digest digest_strings(const char *first, ...)
{
    g_autoptr(GString) joined = g_string_new(NULL);
    va_list arguments;
    va_start(arguments, first);
    for (const char *text = first; text; text = va_arg(arguments, const char *))
        g_string_append_len(joined, text, (gssize)strlen(text) + 1);
    va_end(arguments);
    return digest_data(joined->str, joined->len);
}

unsigned long long digest_stat(unsigned long long signature, const struct stat *status)
{
    const long long fields[] = {(long long)status->st_ino, status->st_size, status->st_ctim.tv_sec,
                                status->st_ctim.tv_nsec};
    return XXH3_64bits_withSeed(fields, sizeof fields, signature);
}
