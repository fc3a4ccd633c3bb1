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

/* The release that this header belongs to, as in `#if INCLMAP_VERSION >= INCLMAP_RELEASE(0, 2, 0)`.
 */
#define INCLMAP_RELEASE(major, minor, patch) (1000000 * (major) + 1000 * (minor) + (patch))
#define INCLMAP_VERSION INCLMAP_RELEASE(0, 2, 0)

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

/** Write the include list, which reads back as the same graphs. The caller checks @stream. */
void inclmap_index_write_list(inclmap_index *index, FILE *stream);

/** The same with lines, sizes, system headers and units, which reads back as the same answers. */
void inclmap_index_write_detail(inclmap_index *index, FILE *stream);

/** The files, in byte order of their paths. inclmap_index_file() is NULL past the end. */
size_t inclmap_index_file_count(inclmap_index *index);
const char *inclmap_index_file(inclmap_index *index, size_t position);

/** The index's own spelling of @path (without `./`, say), or NULL if there is no such file. */
const char *inclmap_index_find(inclmap_index *index, const char *path);

/** Whether @root has a page and at least one neighbour in @direction. */
bool inclmap_index_has_graph(inclmap_index *index, const char *root, inclmap_direction direction);

/**
 * The file that a person means by @name: the one with that path, or else the only one whose path
 * ends in it. If several do, the error lists them.
 */
const char *inclmap_index_match(inclmap_index *index, const char *name, char **error);

/** The same for a folder. The result ends in a slash, or is empty for the top folder, `.`. */
const char *inclmap_index_match_folder(inclmap_index *index, const char *name, char **error);

/** The folders that hold the files, in that form and in byte order. NULL past the end. */
const char *inclmap_index_folder(inclmap_index *index, size_t position);

/**
 * Lay @folder over @into, so that folder graphs and cycles between folders take the two as one, and
 * likewise their subfolders of the same name. Both are named as for inclmap_index_match_folder().
 */
bool inclmap_index_join(inclmap_index *index, const char *into, const char *folder, char **error);

/** The path under which folder graphs know the folder @path; NULL if they do not. */
const char *inclmap_index_joined_folder(inclmap_index *index, const char *path);

/**
 * The system headers that units read, in byte order of their paths. NULL past the end. They are not
 * among the files above. The property `label` of each is its name, such as `sys/types.h`.
 */
const char *inclmap_index_system_file(inclmap_index *index, size_t position);

/** The size in bytes of a file or system header; negative if the input does not have it. */
long long inclmap_index_file_size(inclmap_index *index, const char *path);

/* ---- Includes, one for each line ---- */

/** It belongs to its index. */
typedef struct inclmap_include inclmap_include;

typedef enum { INCLMAP_FILE, INCLMAP_SYSTEM, INCLMAP_MISSING, INCLMAP_AMBIGUOUS } inclmap_kind;

typedef enum {
    INCLMAP_ANGLED = 1 << 0,    /* spelled <x.h> */
    INCLMAP_QUOTED = 1 << 1,    /* spelled "x.h" */
    INCLMAP_IMPORTED = 1 << 2,  /* a C++20 import */
    INCLMAP_UNDECIDED = 1 << 3, /* its condition could not be evaluated */
    INCLMAP_HELD = 1 << 4,      /* its condition was evaluated, and held in some unit */
    INCLMAP_FORCED = 1 << 5,    /* made by the command line, as with -include */
    INCLMAP_RARE = 1 << 6,      /* taken only by the units that have it as an exception */
    INCLMAP_UNDRAWN = 1 << 7    /* in no graph: it is in a system header or an excluded file */
} inclmap_trait;

/**
 * The includes in the file or system header @path, in source order; or those that lead to it, by
 * the path of the file that they are in. NULL past the end.
 */
const inclmap_include *inclmap_index_include(inclmap_index *index, const char *path,
                                             inclmap_direction direction, size_t position);

/** The file that it is in, and its line there; 0 if the input has none. */
const char *inclmap_include_file(const inclmap_include *include);
unsigned inclmap_include_line(const inclmap_include *include);

/** The path of the file or system header that it leads to; NULL if that is not known. */
const char *inclmap_include_target(const inclmap_include *include);
inclmap_kind inclmap_include_kind(const inclmap_include *include);

/** As it is written, such as `<stdio.h>`. */
char *inclmap_include_spelling(const inclmap_include *include);

/** The condition that it stands under, such as `defined(DEBUG)`; NULL if none. */
const char *inclmap_include_condition(const inclmap_include *include);

bool inclmap_include_is(const inclmap_include *include, inclmap_trait trait);

/* ---- Units: source files with their flags ---- */

/** How many units a build compiles; 0 if the input does not say. */
size_t inclmap_index_unit_count(inclmap_index *index);

/**
 * The source file of a unit, in byte order; one that is compiled twice comes twice. From position
 * inclmap_index_unit_count() on come the headers that no unit reads, each as if it were compiled
 * alone. NULL past those.
 */
const char *inclmap_index_unit(inclmap_index *index, size_t unit);

/** Whether that unit takes @include, if it reads the file that @include is in. */
bool inclmap_unit_takes(inclmap_index *index, size_t unit, const inclmap_include *include);

/**
 * The includes that the unit takes although they are INCLMAP_RARE, or passes over although they are
 * not. NULL past the end.
 */
const inclmap_include *inclmap_unit_exception(inclmap_index *index, size_t unit, size_t position);

#include "inclmap-input.h"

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
 *   svg-inline    compact SVG for an HTML page, which colours it by the attribute `class`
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
