/* Digests, for keys and for noticing damage. They are no defence against a forger. */
#ifndef INCLMAP_DIGEST_H
#define INCLMAP_DIGEST_H

#include <stddef.h>
#include <sys/stat.h>

#include <glib.h>

enum { DIGEST_LENGTH = 32 };

typedef struct {
    char hex[DIGEST_LENGTH + 1];
} Digest;

Digest digest_data(const void *data, size_t size);
Digest digest_bytes(GBytes *bytes);

/* Of the strings up to a NULL, kept apart so that "ab", "c" is not "a", "bc". */
Digest digest_strings(const char *first, ...) __attribute__((sentinel));

/* Fold into @signature all that changes when a file is written or replaced. */
unsigned long long digest_stat(unsigned long long signature, const struct stat *status);

#endif
