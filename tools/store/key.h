/* Keys: a digest of all that decides how a graph comes out, found without starting Graphviz. */
#ifndef INCLMAP_KEY_H
#define INCLMAP_KEY_H

#include "cache.h"

/*
 * Asks Graphviz for the fingerprint of @text in @font, and for the files that it rests on, one a
 * line. The caller frees both. NULL if that fails.
 */
typedef char *Probe(void *context, const char *font, const char *text, char **sources);

typedef struct Keyring Keyring;

/* Fingerprints are remembered in @cache. With no @probe, those are the only ones to be had. */
Keyring *keyring_new(Cache *cache, Probe *probe, void *context);
void keyring_free(Keyring *keyring);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Keyring, keyring_free)

/* False if @dot reads other files, or if its fonts are not known. */
bool keyring_key(Keyring *keyring, const char *dot, Digest *key);

#endif
