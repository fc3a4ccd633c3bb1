/*
 * Stamps spare a rerun from reading every picture. A set's stamp is a digest of its record and of
 * its files' inodes, sizes and change times, taken when they were known to agree.
 *
 * That holds for one disk only, so stamps are no part of the folder. They are one entry of the
 * cache, with a line `RECORD STAMP` for each set. A set without one is read, and then gets it.
 */
#ifndef INCLMAP_STAMPS_H
#define INCLMAP_STAMPS_H

#include "cache.h"

typedef struct Stamps Stamps;

/* Those of @owner in the open @folder. NULL, which the others accept, if there is no cache. */
Stamps *stamps_open(int folder, const char *owner, CacheMode mode);

/* Save what this process and its workers have noted. */
void stamps_close(Stamps *stamps);

bool stamps_match(const Stamps *stamps, const char *record, const Digest *stamp);

/* A NULL @stamp forgets the record. */
void stamps_note(Stamps *stamps, const char *record, const Digest *stamp);

#endif
