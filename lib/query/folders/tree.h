/* The folders as the user sees them: the index's, with some laid over others. */
#ifndef INCLMAP_FOLDER_TREE_H
#define INCLMAP_FOLDER_TREE_H

#include "index/index.h"

typedef struct TreeFolder TreeFolder;

struct TreeFolder {
    char *path; /* with its final slash; empty for the top */
    TreeFolder *parent;
    GPtrArray *children;    /* TreeFolder, in byte order */
    GPtrArray *directories; /* the index's, which it joins; none if it only leads to others */
    unsigned depth;
    unsigned own_files, all_files; /* in it, and in or below it; hidden ones are not counted */
};

typedef struct {
    GPtrArray *folders; /* TreeFolder, the top first, in byte order */
    GHashTable *by_path;
    TreeFolder **of_directory; /* by Directory.id */
} FolderTree;

/* It belongs to @index, and lasts until that changes. */
const FolderTree *folder_tree(inclmap_index *index);

/* The folder at @path, or the one that @path is joined to; NULL if there is none. */
const TreeFolder *folder_tree_find(inclmap_index *index, const char *path);

/* The folder of @file; NULL if it is hidden or not the project's. */
static inline const TreeFolder *folder_of(const FolderTree *tree, const File *file)
{
    return file->directory && file->link != LINK_HIDDEN ? tree->of_directory[file->directory->id]
                                                        : NULL;
}

/* Whether @line makes one folder depend on another, if its ends are in different ones. */
static inline bool counts_between_folders(const FolderTree *tree, const IncludeLine *line)
{
    return !(line->flags & INCLUDE_UNDRAWN) && folder_of(tree, line->from) &&
           folder_of(tree, line->to);
}

/* The first folder from @folder down that has files of its own or several subfolders. */
const TreeFolder *folder_past_chain(const TreeFolder *folder);

/* Its path for people: `./` for the top. */
static inline const char *folder_name(const TreeFolder *folder)
{
    return *folder->path ? folder->path : "./";
}

#endif
