/* What folder.c, which handles files, shares with set.c and sweep.c, which handle sets of them. */
#ifndef INCLMAP_FOLDER_PRIVATE_H
#define INCLMAP_FOLDER_PRIVATE_H

#include "file.h"
#include "folder.h"
#include "record.h"
#include "stamps.h"

#define RECORDS ".inclmap"

struct Folder {
    char *path;
    char *real; /* absolute, without symlinks; NULL if it does not exist */
    const char *owner;
    FolderFlags flags;
    int root; /* -1 under FOLDER_CHECK if it does not exist */
    unsigned changes;
    bool is_doxygen_site;
    bool met_damaged_record;
    GHashTable *inputs;        /* the set of their file_identity() */
    GHashTable *input_folders; /* folder_way_to() each that holds an input, to its path */
    Stamps *stamps;
};

/* ---- folder.c ---- */

bool folder_stat(const Folder *folder, const char *path, struct stat *status);
bool folder_holds_input(const Folder *folder, const char *path);

/* A digest of the way from the folder to the real folder @other. It holds when both move together.
 */
Digest folder_way_to(const Folder *folder, const char *other);

/*
 * Replace all @count files or, if one cannot be written, none. Records are not counted as changes.
 */
bool folder_replace(Folder *folder, const FolderFile *files, unsigned count, char **error);

/* ---- set.c ---- */

char *record_path(const Folder *folder, const char *name);
Record *record_read(Folder *folder, const char *path);

/* Whether the file is as we left it, but for its line ends. */
bool is_intact(Folder *folder, const Made *made);

/* Whether Doxygen's signature, NAME.md5, stands beside the file @path. */
bool is_signed_by_doxygen(const Folder *folder, const char *path);

#endif
