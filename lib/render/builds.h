/* The shared objects that drawing rests on. */
#ifndef INCLMAP_BUILDS_H
#define INCLMAP_BUILDS_H

#include <glib.h>

typedef struct {
    char *path;
    char *digest; /* of its build id, or of its contents if it has none */
} Build;

/* This library and those that lay out, shape, draw and compress for it, in a fixed order. */
const GArray *loaded_builds(void);

/* A digest of the contents of @path; that of no bytes if it cannot be read. */
char *digest_file(const char *path);

#endif
