/*
 * A record: the file .inclmap/OWNER-DIGEST, where DIGEST is that of a set's name. It depends on
 * nothing but its set, so shards and copies of a folder merge file by file.
 *
 *     record 2
 *     key DIGEST                of all that the files are made from; - if unknown
 *     source DIGEST NAME        for a DOT file's outputs: the way to its folder, and its name
 *     file FORMAT DIGEST PATH   one for each output
 *
 * Names and paths are percent-encoded. The way is only a digest because records get published with
 * the folder. Version 1 differs only in spelling it out: `source PATH`.
 */
#ifndef INCLMAP_RECORD_H
#define INCLMAP_RECORD_H

#include "digest.h"
#include "tool.h"

typedef struct {
    char *path, *format;
    Digest digest;
} Made;

typedef struct {
    bool damaged; /* there is a file, but it is no record */
    char *key;    /* or NULL */
    char *source; /* the file's name, or NULL */
    Digest way;
    GArray *made; /* Made */
} Record;

Record *record_new(void);
void record_free(Record *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Record, record_free)

/* What can be read of @bytes, which may be NULL. */
Record *record_parse(GBytes *bytes);
GBytes *record_print(const Record *record);

void record_add(Record *record, const char *path, const char *format, Digest digest);
const Made *record_find(const Record *record, const char *path);

#endif
