/* Small facts about an index that several questions need. */
#ifndef INCLMAP_FACTS_H
#define INCLMAP_FACTS_H

#include "index/index.h"

/*
 * @marks, by File.id, and all that those files reach in @direction through the lines of any units.
 * The caller frees it.
 */
bool *marks_spread(const inclmap_index *index, const bool *marks, inclmap_direction direction);

/* The IndexUnits that a build compiles; if the index has none, one for each source file. */
GArray *built_units(inclmap_index *index);

/* Whether the name of @file is that of a file to compile, not of a header. */
bool is_source_file(const File *file);

/* Whether @line is written in one of the project's files that is not excluded. */
static inline bool line_is_editable(const IncludeLine *line)
{
    return !(line->flags & (INCLUDE_UNDRAWN | INCLUDE_FORCED));
}

/* For sorting pointers to IncludeLines by file, line and target. */
int compare_includes(const void *left, const void *right);

/* For sorting pointers to Files by path. */
int compare_files(const void *left, const void *right);

bool has_sizes(const inclmap_index *index);

/* What reading @file adds to a total that is @in_bytes, or else counts files. */
static inline long long file_weight(const File *file, bool in_bytes)
{
    return in_bytes ? MAX(file->size, 0) : 1;
}

/* The path of the File at @position of @files; NULL past the end. */
static inline const char *path_in(const GPtrArray *files, size_t position)
{
    return position < files->len ? ((const File *)files->pdata[position])->path : NULL;
}

#endif
