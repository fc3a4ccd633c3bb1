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

#include "inclmap-view.h"

#include "inclmap-overview.h"

#include "inclmap-query.h"

/* ---- Drawing: one layout, any number of formats ---- */

typedef struct inclmap_renderer inclmap_renderer;
typedef struct inclmap_drawing inclmap_drawing;

/** Draw with @gvc, which stays the caller's and gains our formats, or with a context of our own. */
inclmap_renderer *inclmap_renderer_new(GVC_t *gvc, char **error);
void inclmap_renderer_free(inclmap_renderer *renderer);

/** @graph as a cgraph graph, not yet laid out. The caller closes it with agclose(). */
Agraph_t *inclmap_graph_to_cgraph(inclmap_graph *graph, char **error);

/**
 * Lay out @graph, which stays the caller's and must outlive the drawing. Graphviz can only render
 * its latest layout: going back to an earlier drawing lays that out again, and the caller must not
 * call gvLayout() between making a drawing and rendering it.
 */
inclmap_drawing *inclmap_drawing_new(inclmap_renderer *renderer, Agraph_t *graph, char **error);

/** Lay out the graph in the DOT text @dot. Errors give the line. */
inclmap_drawing *inclmap_drawing_new_from_dot(inclmap_renderer *renderer, const char *dot,
                                              size_t size, char **error);
void inclmap_drawing_free(inclmap_drawing *drawing);

/** What Graphviz warned of so far, as it would print it; empty if nothing. */
const char *inclmap_drawing_warnings(const inclmap_drawing *drawing);

/**
 * Render to memory. The result has a NUL after its *@size bytes. @format is one of:
 *
 *   map           the plugin's cmapx_incl
 *   cmapx         Graphviz's own map, scaled to fit where the PNG is shrunk
 *   png           the pixels of `dot -Tpng`
 *   png-palette   smaller and faster, for include graphs; the eye cannot tell it from png
 *   png-dark      png-palette in the colours of the attributes dark_color, dark_fillcolor,
 *                 dark_fontcolor and dark_bgcolor
 *   svg, pdf      Graphviz's own
 */
char *inclmap_drawing_render(inclmap_drawing *drawing, const char *format, size_t *size,
                             char **error);

/** Render to the file @path, replacing it atomically. */
bool inclmap_drawing_save(inclmap_drawing *drawing, const char *format, const char *path,
                          char **error);

/** From index to rendered bytes in one call. */
char *inclmap_render(inclmap_index *index, const char *root, inclmap_direction direction,
                     const inclmap_options *options, const char *format, size_t *size,
                     char **error);

/* ---- For caches: what besides a graph decides its bytes ---- */

/**
 * A digest of the builds of this library, Graphviz and what they draw with, and of the font files
 * and font settings that @text gets in the font @font_name, plain, bold and italic. It depends on
 * contents, not on paths or times.
 */
char *inclmap_renderer_fingerprint(inclmap_renderer *renderer, const char *font_name,
                                   const char *text, char **error);

/**
 * The files and folders, one a line, that the fingerprints so far rest on. While none of them
 * changes, appears or vanishes, and the environment stays, those fingerprints hold.
 */
char *inclmap_renderer_sources(inclmap_renderer *renderer);

#include "inclmap-doxygen.h"

#include "inclmap-scan.h"

#ifdef __cplusplus
}
#endif

#endif
