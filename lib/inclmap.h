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

/* ---- Graphs: what one root shows ---- */

typedef struct inclmap_options inclmap_options;
typedef struct inclmap_graph inclmap_graph;

/**
 * Options start as the defaults of `inclmap build`. Wherever options are taken, NULL means those.
 */
inclmap_options *inclmap_options_new(void);
void inclmap_options_free(inclmap_options *options);

/** Set an option by its command-line name, such as "max-nodes" to "50". inclmap(3) lists them. */
bool inclmap_options_set(inclmap_options *options, const char *name, const char *value,
                         char **error);

/** The graph of @root. @index and @options must stay unchanged until it is freed. */
inclmap_graph *inclmap_graph_new(inclmap_index *index, const char *root,
                                 inclmap_direction direction, const inclmap_options *options,
                                 char **error);
void inclmap_graph_free(inclmap_graph *graph);

/** The graph as DOT. */
const char *inclmap_graph_dot(inclmap_graph *graph);

/** An estimate of the work of drawing it, in arbitrary units; the same on every machine. */
size_t inclmap_graph_cost(const inclmap_graph *graph);

/** Doxygen's name for that graph's files, such as `main_8c__incl`; NULL if @root is unknown. */
char *inclmap_graph_name(inclmap_index *index, const char *root, inclmap_direction direction,
                         const inclmap_options *options);

/* ---- What an overview shows and counts ---- */

typedef enum { INCLMAP_FILE, INCLMAP_SYSTEM, INCLMAP_MISSING, INCLMAP_AMBIGUOUS } inclmap_kind;

/** A file that the root reaches, with the last step of a shortest chain to it. */
typedef struct {
    const char *path;      /* of all but an INCLMAP_FILE: as spelled */
    const char *tooltip;   /* or NULL */
    const char *condition; /* of that step, or NULL */
    size_t parent;         /* the position of the file that the step starts from */
    size_t depth;          /* the chain's length */
    size_t node;           /* the N of NodeN, which shows or counts it */
    inclmap_kind kind;
    bool imported, undecided; /* that step */
    bool in_cycle;
} inclmap_reached;

/**
 * How many files an overview shows or counts, the root included; 0 for Doxygen's graph. Unless
 * NULL, *@complete says whether that is all: the count ends at 10,000, or max-nodes if higher.
 */
size_t inclmap_graph_file_count(const inclmap_graph *graph, bool *complete);

/** Those files, nearest first, from the root at position 0. False past the end. */
bool inclmap_graph_file(const inclmap_graph *graph, size_t position, inclmap_reached *file);

/**
 * What the overview's node number @node counts, such as `src/: 12 files`; NULL for a single file.
 */
char *inclmap_graph_group(const inclmap_graph *graph, size_t node);

/* ---- Links and pages ---- */

/** A short name that depends on @path alone and is safe as a file name, in a URL and as an id. */
char *inclmap_file_id(const char *path);

/** Where a node of the file @path leads under @options; NULL if nowhere. */
char *inclmap_file_url(inclmap_index *index, const char *path, const inclmap_options *options);

/** Whether @path is unknown or left out of every graph. */
bool inclmap_file_is_hidden(inclmap_index *index, const char *path);

/**
 * An <img> with its <map>, for any HTML page. @map and @png come from one drawing. @png_url is
 * where the page finds the picture, already percent-encoded; @alt is plain text.
 */
char *inclmap_fragment(const char *map, const char *png, size_t png_size, const char *png_url,
                       const char *alt, char **error);

/* ---- Chains of includes ---- */

/** Lists of paths in which each file includes the next. They borrow from their index. */
typedef struct inclmap_chains inclmap_chains;

/**
 * Cycles, each ending with the file it starts from: the shortest through every include that lies on
 * one, but at most 100 among files that all reach each other.
 */
inclmap_chains *inclmap_index_cycles(inclmap_index *index);

/**
 * A shortest chain from @from to @to, or none. @to may be an unresolved include, like `<stdio.h>`.
 */
inclmap_chains *inclmap_index_why(inclmap_index *index, const char *from, const char *to,
                                  char **error);

/** One chain, NULL-terminated; NULL past the end. */
const char *const *inclmap_chains_get(const inclmap_chains *chains, size_t position);

/** How many includes lie on cycles that were left out. */
size_t inclmap_chains_omitted(const inclmap_chains *chains);
void inclmap_chains_free(inclmap_chains *chains);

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

/* ---- Doxygen's files ---- */

typedef struct inclmap_doxyfile inclmap_doxyfile;

/** The file in a folder of Doxygen's XML that records the settings of the run. */
#define INCLMAP_DOXYFILE_XML "Doxyfile.xml"

/** Read a Doxyfile, with its @INCLUDE, += and $(VAR), or an INCLMAP_DOXYFILE_XML. */
inclmap_doxyfile *inclmap_doxyfile_read(const char *path, char **error);
void inclmap_doxyfile_free(inclmap_doxyfile *doxyfile);

/** The words of a setting, NULL-terminated; none if it is empty or absent. */
const char *const *inclmap_doxyfile_values(const inclmap_doxyfile *doxyfile, const char *name);

/** A setting as one string, such as DOT_FONTNAME; NULL if it is absent. */
const char *inclmap_doxyfile_text(const inclmap_doxyfile *doxyfile, const char *name);

/** A YES or NO setting; @otherwise if it is empty or absent. */
bool inclmap_doxyfile_switch(const inclmap_doxyfile *doxyfile, const char *name, bool otherwise);

/**
 * The absolute folder that its relative paths start from: the working folder or its own,
 * whichever its INPUT and OUTPUT_DIRECTORY fit.
 */
const char *inclmap_doxyfile_folder(const inclmap_doxyfile *doxyfile);

/** The version of Doxygen that it was written by or needs, such as "1.9.8"; NULL if unknown. */
const char *inclmap_doxyfile_version(const inclmap_doxyfile *doxyfile);

/** Take names, limits and look from @doxyfile; and its version, unless doxygen-version is set. */
bool inclmap_options_use_doxyfile(inclmap_options *options, const inclmap_doxyfile *doxyfile,
                                  char **error);

/**
 * Give the files the labels and links that Doxygen would, and link includes to the entries of tag
 * files. Paths in @index start from @base, or from the Doxyfile's folder if that is NULL. Files
 * that already have a page or a URL stay as they are.
 */
bool inclmap_index_use_doxyfile(inclmap_index *index, const inclmap_doxyfile *doxyfile,
                                const inclmap_options *options, const char *base, char **error);

/** Add the files in a folder of Doxygen's XML, with their includes, pages and tooltips. */
bool inclmap_index_read_xml(inclmap_index *index, const char *folder, char **error);

/** The tooltip that Doxygen makes of the plain text @brief: one line, cut short if it is long. */
char *inclmap_doxygen_tooltip(const char *brief);

/** A property of the file @path, as inclmap_index_set() names them; NULL if it has none. */
const char *inclmap_index_get(inclmap_index *index, const char *path, const char *property);

/* ---- Scanning sources ---- */

/** One scan of C, C++ and Objective-C sources: give it inputs and settings, then run it. */
typedef struct inclmap_scan inclmap_scan;

inclmap_scan *inclmap_scan_new(void);
void inclmap_scan_free(inclmap_scan *scan);

/** Whether the name @path is that of a source file or of a compilation database (`*.json`). */
bool inclmap_scan_accepts(const char *path);

/** Add a folder, a source file or a compilation database. Their order makes no difference. */
void inclmap_scan_add_input(inclmap_scan *scan, const char *path);

/**
 * Add one word of a compiler's command line, such as `-Iinclude`, `-DNDEBUG` or `@flags.rsp`, for
 * every unit. Words that have no bearing on includes are ignored.
 */
void inclmap_scan_add_argument(inclmap_scan *scan, const char *argument);

/**
 * Change a setting:
 *
 *   base          the folder that paths are relative to
 *   compiler      the command to ask for built-in macros and system folders, or `none`;
 *                 by default `cc` or `c++`
 *   exclude       a glob for files and folders to leave out; repeatable
 *   skip          a folder that walks do not enter, such as the output folder; repeatable
 *   all-branches  `yes`: keep the includes of every branch, each with its condition
 *   strict        `yes`: fail on missing or ambiguous includes
 */
bool inclmap_scan_set(inclmap_scan *scan, const char *name, const char *value, char **error);

/**
 * Take the files that Doxygen would, and its INCLUDE_PATH and PREDEFINED. INPUT is used unless
 * inputs have been added already. Headers outside those files get no page.
 */
void inclmap_scan_use_doxyfile(inclmap_scan *scan, const inclmap_doxyfile *doxyfile);

/** Scan into @index, once. After a failure @index may hold part of the result. */
bool inclmap_scan_run(inclmap_scan *scan, inclmap_index *index, char **error);

/** After the run: the absolute folder that the paths are relative to. */
const char *inclmap_scan_base(const inclmap_scan *scan);

/** After the run: its warnings, one line each; NULL past the last. */
const char *inclmap_scan_warning(const inclmap_scan *scan, size_t position);

#ifdef __cplusplus
}
#endif

#endif
