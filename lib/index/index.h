/*
 * The index from inside: what readers fill, and what queries and views walk.
 *
 * It holds each include twice. An IncludeLine is the include as written, and may lead into system
 * headers; queries follow those. An Include is an arrow in a drawing: a file has one for each file
 * that it includes, however often, and a system header is a leaf that is known by its spelling.
 */
#ifndef INCLMAP_INDEX_H
#define INCLMAP_INDEX_H

#include <string.h>

#include <glib.h>

#include "inclmap.h"

enum { MAX_FILES = 1000000, MAX_INCLUDES = 10000000, MAX_PATH_BYTES = 4096 };

/* Sums of sizes over all units then stay far from overflowing. */
#define MAX_FILE_BYTES G_MAXUINT32

/* The text of a condition is for people to read, and stops growing past this. */
enum { MAX_CONDITION_BYTES = 400 };

typedef enum {
    LINK_PAGE,   /* has a documentation page, and so graphs of its own */
    LINK_SOURCE, /* has only a source listing */
    LINK_NONE,   /* has no page: it lies outside the inputs, or is unresolved */
    LINK_HIDDEN  /* is left out of every graph */
} Link;

enum {
    INCLUDE_ANGLE = INCLMAP_ANGLED,        /* spelled <x> */
    INCLUDE_QUOTED = INCLMAP_QUOTED,       /* spelled "x" */
    INCLUDE_IMPORT = INCLMAP_IMPORTED,     /* a C++20 import */
    INCLUDE_UNDECIDED = INCLMAP_UNDECIDED, /* its condition could not be evaluated */
    INCLUDE_HELD = INCLMAP_HELD,           /* its condition held, so drawings do not show it */
    INCLUDE_FORCED = INCLMAP_FORCED,       /* by the command line: there is no line to edit */
    INCLUDE_RARE = INCLMAP_RARE,           /* not taken, except by units that list it; see below */
    INCLUDE_UNDRAWN = INCLMAP_UNDRAWN,     /* in no drawing and no plain list */
    INCLUDE_MISSING = 1 << 16,             /* unresolved, and known not to be a system header */
    INCLUDE_AMBIGUOUS = 1 << 17            /* unresolved, because several files fit */
};

#define INCLUDE_NOT_FOUND (INCLUDE_MISSING | INCLUDE_AMBIGUOUS)

typedef struct File File;
typedef struct Directory Directory;

typedef struct {
    File *file;            /* the other end */
    const char *spelling;  /* without its <> or "" */
    const char *condition; /* or NULL */
    unsigned flags;
    unsigned line; /* from 1; 0 if unknown */
} Include;

typedef struct inclmap_include {
    File *from, *to;
    const char *spelling, *condition; /* as in Include */
    unsigned flags, line;
    unsigned id; /* its position in inclmap_index.lines */
} IncludeLine;

/* A file of the project, a system header, or an unresolved include, known by its spelling alone. */
struct File {
    const char *path;
    const char *tooltip, *label, *page, *url; /* see inclmap_index_set(); each may be NULL */
    Link link;
    bool unresolved, system;
    unsigned id;      /* its position in inclmap_index.nodes */
    gint64 size;      /* in bytes; -1 if unknown */
    GPtrArray *lines; /* IncludeLine, in source order; NULL if none. See file_lines(). */

    /* Set by index_seal(); NULL if empty. */
    GPtrArray *uses;      /* the IncludeLines that lead here, by path, system headers' last */
    GArray *includes;     /* Include, in source order. See file_neighbours(). */
    GArray *includers;    /* Include; put in byte order of label when they are asked for */
    Directory *directory; /* of a file of the project */

    inclmap_index *index;
    unsigned sorted_at; /* the value of inclmap_index.label_changes when includers was sorted */
    const char *unique_name[2]; /* see file_unique_name() */
};

/* A folder that holds files of the project, directly or further down. */
struct Directory {
    const char *path; /* with its final slash; empty for the top */
    Directory *parent;
    GPtrArray *children; /* Directory, in byte order */
    GPtrArray *files;    /* File, in byte order */
    unsigned id;         /* its position in inclmap_index.directories */
    unsigned first, end; /* all files below it are these positions in inclmap_index.files */
};

/*
 * A source file with its flags. Most units agree about a header, so a unit keeps only where it
 * differs. It reads its root, and takes each line of a file that it reads unless that line is
 * INCLUDE_RARE; for the lines among its exceptions it is the other way round. A line is taken even
 * where an include guard makes it a no-op.
 */
typedef struct {
    File *root;
    const unsigned *exceptions; /* IncludeLine ids, ascending; units with equal ones share them */
    unsigned exception_count;
    bool alone; /* a header that no unit reads, scanned by itself: no build pays for it */
} IndexUnit;

struct inclmap_index {
    GStringChunk *strings;
    GHashTable *by_path, *system_by_path, *by_spelling; /* to File */
    GPtrArray *nodes;                                   /* every File */
    GPtrArray *files, *system_files; /* the project's, and the others; by path once sealed */
    GPtrArray *lines;                /* every IncludeLine */
    GHashTable *line_set;
    GArray *units; /* IndexUnit; once sealed, those that are built come first, each kind by path */
    unsigned built_units; /* how many are not alone */
    GHashTable *exception_sets;
    GPtrArray *directories; /* Directory, the top first, by path; set by index_seal() */
    GHashTable *joins;      /* a folder's path to that of the one it is laid over; or NULL */
    GData *tables;          /* see index_table() */
    unsigned label_changes;
    bool sealed, named; /* named: File.unique_name is current */
};

/* ---- Filling it ---- */

/* The project's file @path, added if it is new. `./`, `//` and `x/..` make no difference. */
File *index_file(inclmap_index *index, const char *path, char **error);

/*
 * The same for a file that units read but that is not the project's, and so is in no drawing.
 * @name, unless NULL, is what `#include <name>` calls it, and becomes its label.
 */
File *index_system_file(inclmap_index *index, const char *path, const char *name, char **error);

/*
 * Add to the lines of @from. A NULL include.file is unresolved. The strings are copied. An include
 * that repeats another's target, spelling and line is merged with it.
 */
IncludeLine *index_include(inclmap_index *index, File *from, Include include, char **error);

/* Make @line lead to @target instead. */
void index_redirect(inclmap_index *index, IncludeLine *line, File *target);

/* Add @unit. Its exceptions are copied, and may be in any order. */
void index_add_unit(inclmap_index *index, IndexUnit unit);

/* See inclmap_index_join(). Both are paths of the index's own Directories. */
void index_add_join(inclmap_index *index, const char *folder, const char *into);

void file_set_link(File *file, Link link);

/* Split a spelling such as `<x.h>` into @include's spelling and flags. Changes @text. */
void include_set_spelling(Include *include, char *text);

/* Derive order, arrows and folders. Call before reading; free unless something was added. */
void index_seal(inclmap_index *index);

/* ---- Reading a sealed index ---- */

/* The project's file @path, or NULL. This needs no seal. */
File *index_lookup(inclmap_index *index, const char *path);

/* The same, or else the system header @path. */
File *index_lookup_any(inclmap_index *index, const char *path);

/* The folder @path, with or without its final slash, or NULL. `.` is the top. */
Directory *index_directory(inclmap_index *index, const char *path);

static inline bool directory_holds(const Directory *directory, const File *file)
{
    return file->directory && g_str_has_prefix(file->path, directory->path);
}

/*
 * A table that a later stage derives from the index, made by @make when it is first asked for. It
 * is dropped, with @free_table, when anything is added or a file's link changes. @name is static.
 */
void *index_table(inclmap_index *index, const char *name, void *(*make)(inclmap_index *index),
                  GDestroyNotify free_table);

/* The arrows from or to @file. */
const Include *file_neighbours(const File *file, inclmap_direction direction, unsigned *count);

/* The lines in @file, or those that lead to it. */
static inline const IncludeLine *const *file_lines(const File *file, inclmap_direction direction,
                                                   unsigned *count)
{
    const GPtrArray *array = direction == INCLMAP_INCLUDES ? file->lines : file->uses;
    *count = array ? array->len : 0;
    return array ? (const IncludeLine *const *)array->pdata : NULL;
}

static inline Include line_as_include(const IncludeLine *line)
{
    return (Include){line->to, line->spelling, line->condition, line->flags, line->line};
}

/* What @line leads to in a drawing, if it is not INCLUDE_UNDRAWN. */
File *line_drawn_target(const IncludeLine *line);

/* Whether @unit takes @line, if it reads its file. */
bool unit_takes(const IndexUnit *unit, const IncludeLine *line);

static inline const char *file_label(const File *file)
{
    return file->label ? file->label : file->path;
}

/* What @file is, as the target of includes with @flags. */
inclmap_kind file_kind(const File *file, unsigned flags);

/* Its base name, with enough folders to tell it from files of the same name. */
const char *file_unique_name(const File *file, bool case_sensitive);

/* @spelling with the <> or "" that @flags ask for. The caller frees it. */
char *spelling_as_written(const char *spelling, unsigned flags);

static inline const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* For sorting an array of unsigned. */
static inline int compare_unsigned(const void *left, const void *right)
{
    unsigned a = *(const unsigned *)left, b = *(const unsigned *)right;
    return (a > b) - (a < b);
}

/* The values of the property `link`, by Link. */
extern const char *const link_names[LINK_HIDDEN + 1];

#endif
