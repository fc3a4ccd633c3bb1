/* A part of inclmap.h. */

/* ---- Inputs of several kinds ---- */

struct inclmap_scan;

/**
 * Move all that @from holds, such as a list, into @index, and free @from. The settings `exclude`
 * and `strict` of @scan apply to it as they would to sources; @scan need never run.
 */
bool inclmap_scan_take_index(struct inclmap_scan *scan, inclmap_index *from, inclmap_index *index,
                             char **error);

/**
 * Move the files below @folder to below @name, as when two builds to compare lie in different
 * folders. Its folders are no longer joined, and nothing borrowed from it stays valid.
 */
bool inclmap_index_rename_folder(inclmap_index *index, const char *folder, const char *name,
                                 char **error);

/** The way from the folder @from to @to, such as `../src/a.c` or `.`. Both are absolute and tidy.
 */
char *inclmap_relative_path(const char *from, const char *to);
