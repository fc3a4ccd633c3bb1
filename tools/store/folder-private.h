/* What folder.c, which handles files, shares with record.c, which handles sets of them. */
#ifndef INCLMAP_FOLDER_PRIVATE_H
#define INCLMAP_FOLDER_PRIVATE_H

#include "file.h"
#include "folder.h"

#define RECORDS ".inclmap"

struct Folder {
    char *path;
    const char *owner;
    FolderFlags flags;
    int root; /* -1 under FOLDER_CHECK if it does not exist */
    unsigned changes;
};

/*
 * Replace all @count files or, if one cannot be written, none. Records are not counted as changes.
 */
bool folder_replace(Folder *folder, const FolderFile *files, unsigned count, char **error);

#endif
