/*
 * libinclmap: include graphs as clickable maps and pictures.
 *
 *     index -> graph -> drawing -> map, PNG, SVG
 *
 * The library never prints. A function that can fail returns false or NULL and, unless @error is
 * NULL, stores a message in *@error that the caller frees with free(). Strings are UTF-8 and are
 * copied. A returned `char *` is the caller's to free(); a returned `const char *` lives as long as
 * the object it came from. Like Graphviz, the library is not thread-safe.
 */
#ifndef INCLMAP_H
#define INCLMAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#include <gvc.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- The index: files and what they include ---- */

typedef struct inclmap_index inclmap_index;

typedef enum { INCLMAP_INCLUDES, INCLMAP_INCLUDED_BY } inclmap_direction;

inclmap_index *inclmap_index_new(void);
void inclmap_index_free(inclmap_index *index);

/** Add a file, with or without includes. Repeating a path changes nothing. */
bool inclmap_index_add_file(inclmap_index *index, const char *path, char **error);

/**
 * Record that @from has an include written as @spelling that leads to the file @to. Call it in
 * source order. The three arguments are the columns of an include list: with @to NULL, `<x.h>` and
 * `"x.h"` are unresolved and a bare `x.h` is itself the target.
 */
bool inclmap_index_add_include(inclmap_index *index, const char *from, const char *spelling,
                               const char *to, char **error);

/**
 * Set a property of the file @path, adding the file if it is new:
 *
 *   tooltip  plain text
 *   label    what stands for the path in graphs
 *   page     the name of its documentation page, without extension
 *   url      a link to use instead of that page
 *   link     `page`; `source` (a listing only), `none` or `hidden`, which get no graphs
 */
bool inclmap_index_set(inclmap_index *index, const char *path, const char *property,
                       const char *value, char **error);

/** Add the include list in the file @path; `-` is standard input. */
bool inclmap_index_read_list(inclmap_index *index, const char *path, char **error);

/** Add the include list in @text. Errors call it @name. */
bool inclmap_index_parse_list(inclmap_index *index, const char *name, const char *text, size_t size,
                              char **error);

/** Write the include list, which reads back as the same index. The caller checks @stream. */
void inclmap_index_write_list(inclmap_index *index, FILE *stream);

/** The files, in byte order of their paths. inclmap_index_file() is NULL past the end. */
size_t inclmap_index_file_count(inclmap_index *index);
const char *inclmap_index_file(inclmap_index *index, size_t position);

/** The index's own spelling of @path (without `./`, say), or NULL if there is no such file. */
const char *inclmap_index_find(inclmap_index *index, const char *path);

/** Whether @root has a page and at least one neighbour in @direction. */
bool inclmap_index_has_graph(inclmap_index *index, const char *root, inclmap_direction direction);

#include "inclmap-graph.h"

#include "inclmap-doxygen.h"
#include "inclmap-render.h"
#include "inclmap-scan.h"

#ifdef __cplusplus
}
#endif

#endif
