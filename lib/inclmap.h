/*
 * libinclmap: what files include, as answers and as clickable maps and pictures.
 *
 *     scan, list, XML -> index -> graph -> drawing -> map, PNG, SVG
 *                              -> chains, deps, cost, diff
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

/* For tests such as `#if INCLMAP_VERSION >= INCLMAP_RELEASE(0, 2, 0)`. */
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

/** A property of the file @path, as inclmap_index_set() names them; NULL if it has none. */
const char *inclmap_index_get(inclmap_index *index, const char *path, const char *property);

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
 * Move the files below @folder to below @name, as when two builds to compare lie in different
 * folders. Its folders are no longer joined, and nothing borrowed from it stays valid.
 */
bool inclmap_index_rename_folder(inclmap_index *index, const char *folder, const char *name,
                                 char **error);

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

/** All options, as lines `name=value`; for a key that changes when any of them does. */
char *inclmap_options_text(const inclmap_options *options);

/**
 * The graph of the file @root; or that of the folder @root, which has no direction: a box for each
 * subfolder and neighbour. @index and @options must stay unchanged until it is freed.
 */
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

/* ---- The nodes and edges of any graph, by their positions from 0 ---- */

typedef enum {
    INCLMAP_NO_NODE,           /* past the end */
    INCLMAP_NODE_FILE,         /* the graph of a file has that file first */
    INCLMAP_NODE_UNRESOLVED,   /* a system header or a missing one, known by its spelling */
    INCLMAP_NODE_GROUP,        /* several files */
    INCLMAP_NODE_SYSTEM_GROUP, /* several system headers */
    INCLMAP_NODE_FOLDERS,      /* one folder or several, with all below them */
    INCLMAP_NODE_FOLDER_FILES  /* the files directly in a folder */
} inclmap_role;

size_t inclmap_graph_node_count(const inclmap_graph *graph);
inclmap_role inclmap_graph_node_role(const inclmap_graph *graph, size_t node);

/** What it says, in lines parted by newlines. */
const char *inclmap_graph_node_label(const inclmap_graph *graph, size_t node);

/** The paths of the files or folders that it stands for. NULL past the end. */
const char *inclmap_graph_node_path(const inclmap_graph *graph, size_t node, size_t position);

size_t inclmap_graph_edge_count(const inclmap_graph *graph);

/** Its nodes, of which *@from is the one that includes, in either direction. False past the end. */
bool inclmap_graph_edge(inclmap_graph *graph, size_t edge, size_t *from, size_t *to);

/** The includes that it stands for. NULL past the end. */
const inclmap_include *inclmap_graph_edge_include(inclmap_graph *graph, size_t edge,
                                                  size_t position);

/**
 * Make a node lead to @url, which is used as it is, or nowhere if that is NULL. With a NULL
 * @tooltip it has its path, or a few words for a group. Earlier text from inclmap_graph_dot() is
 * freed.
 */
void inclmap_graph_set_link(inclmap_graph *graph, size_t node, const char *url,
                            const char *tooltip);

/** The same for an edge. */
void inclmap_graph_set_edge_link(inclmap_graph *graph, size_t edge, const char *url,
                                 const char *tooltip);

/* ---- What an overview shows and counts ---- */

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

/** Whether the graphs of files are overviews under @options, and not in Doxygen's look. */
bool inclmap_options_draw_overviews(const inclmap_options *options);

/* ---- Links and pages ---- */

/** A short name that depends on @path alone and is safe as a file name, in a URL and as an id. */
char *inclmap_file_id(const char *path);

/** The way from the absolute, tidy folder @from to such a path @to: `../src/a.c`, say, or `.`. */
char *inclmap_relative_path(const char *from, const char *to);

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

/**
 * HTML to put under an overview's picture: a key, and the files of each folded box as links in the
 * graph's map style. Each is a closed <details>. With the option file-lists, the boxes lead to
 * their lists. It is empty for other graphs, is well-formed as XML, and has at most one link a
 * line.
 */
char *inclmap_graph_caption(const inclmap_graph *graph);

/*
 * ---- Questions ----
 *
 * Answers follow each unit as it is compiled: no chain joins includes that only different units
 * take. An index without units has one set of includes for all. An answer borrows from its index,
 * which must not change while the answer lives.
 */

/** The files that a question is about. */
typedef struct inclmap_selection inclmap_selection;

inclmap_selection *inclmap_selection_new(inclmap_index *index);
void inclmap_selection_free(inclmap_selection *selection);

/**
 * Add what @name stands for: a file or all files below a folder, by its path or the end of it; a
 * system header; or, for a spelling such as `<vector>`, whatever is included by that name. It
 * is an error if there is none, unless @name is that of a standard header.
 */
bool inclmap_selection_add(inclmap_selection *selection, const char *name, char **error);

/**
 * For the deleted file @path, add what its includes lead to now: those that find nothing, and those
 * in quotes that find another file in place of the one beside them. Returns whether there are any.
 */
bool inclmap_selection_add_deleted(inclmap_selection *selection, const char *path);

/* ---- Chains of includes ---- */

/** Lists of paths in which each file includes the next. A system header goes by its name. */
typedef struct inclmap_chains inclmap_chains;

/**
 * Cycles, each ending with the file it starts from: one through every include that lies on one, as
 * short as the first unit that has it allows, but at most 100 among files that all reach each
 * other. Where the index has units, a file that includes itself is no cycle: a guard must stop it.
 */
inclmap_chains *inclmap_index_cycles(inclmap_index *index);

/** The same with another limit than 100. */
inclmap_chains *inclmap_index_cycles_up_to(inclmap_index *index, size_t most);

/** The files that include themselves and are not among those cycles, each as a chain. */
inclmap_chains *inclmap_index_self_includes(inclmap_index *index);

/**
 * Cycles between the subfolders of any one folder, as its graph marks them. The files directly in
 * that folder count as one more, named with a `*` after the slash. Each chain begins with one of
 * the lightest steps without which no cycle is left, and its includes are all that make that step.
 */
inclmap_chains *inclmap_index_folder_cycles(inclmap_index *index);

/**
 * A shortest chain from a file of @from to one of @to, or none. Of equally short ones it is that of
 * the first unit, and there the one that takes the earliest lines. Where one selection lies inside
 * the other, its files do not count as the other's.
 */
inclmap_chains *inclmap_chain_between(const inclmap_selection *from, const inclmap_selection *to);

/** The same for two names, as inclmap_selection_add() takes them. */
inclmap_chains *inclmap_index_why(inclmap_index *index, const char *from, const char *to,
                                  char **error);

/**
 * The fewest includes whose removal leaves no chain from @from to @to, each as a chain of one step,
 * by file and line. It is an error if a chain has no line that can be edited. Where units disagree
 * about the includes and many must go, a smaller set may exist; none of the set is ever spare.
 */
inclmap_chains *inclmap_cut_between(const inclmap_selection *from, const inclmap_selection *to,
                                    char **error);

/** One chain, NULL-terminated; NULL past the end. */
const char *const *inclmap_chains_get(const inclmap_chains *chains, size_t position);

/** The include that makes a step of that chain; NULL past the end. */
const inclmap_include *inclmap_chains_include(const inclmap_chains *chains, size_t position,
                                              size_t step);

/** The source file of a unit that follows that chain; NULL if none is known. */
const char *inclmap_chains_unit(const inclmap_chains *chains, size_t position);

/** How many includes lie on cycles that were left out. */
size_t inclmap_chains_omitted(const inclmap_chains *chains);
void inclmap_chains_free(inclmap_chains *chains);

/* ---- All that files reach, or that reaches them ---- */

typedef struct inclmap_deps inclmap_deps;

typedef enum {
    INCLMAP_DEPS_PROJECT, /* the project's files, without the roots */
    INCLMAP_DEPS_SYSTEM,  /* those, system headers and unresolved includes */
    INCLMAP_DEPS_UNITS    /* the source files of units; with INCLMAP_INCLUDED_BY, roots too */
} inclmap_deps_filter;

inclmap_deps *inclmap_deps_new(const inclmap_selection *roots, inclmap_direction direction,
                               inclmap_deps_filter filter);
void inclmap_deps_free(inclmap_deps *deps);

/** The files, in byte order. NULL past the end. */
const char *inclmap_deps_file(const inclmap_deps *deps, size_t position);

/**
 * The same as rows of a tree, from the top down, with the files on the way to them. A root has
 * *@depth 0 and no *@include. NULL past the end.
 */
const char *inclmap_deps_row(const inclmap_deps *deps, size_t position, size_t *depth,
                             const inclmap_include **include);

/**
 * For every file at once, how many others INCLMAP_DEPS_PROJECT gives it in each direction. Both
 * arrays are the caller's, and go by the positions of inclmap_index_file().
 */
void inclmap_index_count_deps(inclmap_index *index, size_t *includes, size_t *included_by);

/* ---- What includes cost a build ---- */

/**
 * The total is the sum, over the units, of the sizes of the files that each reads. What something
 * saves is what the total would lose without it. In an index without units, each file with the
 * extension of a source file is one. Each ranking has the largest first, and is NULL past its end.
 */
typedef struct inclmap_cost inclmap_cost;

inclmap_cost *inclmap_cost_new(inclmap_index *index);
void inclmap_cost_free(inclmap_cost *cost);

/** Whether the figures are bytes. In an index without sizes, each file counts as 1. */
bool inclmap_cost_in_bytes(const inclmap_cost *cost);
long long inclmap_cost_total(const inclmap_cost *cost);
size_t inclmap_cost_unit_count(const inclmap_cost *cost);

/** What deleting the line of @include saves, and in how many units. */
long long inclmap_cost_include_saves(const inclmap_cost *cost, const inclmap_include *include);
size_t inclmap_cost_include_units(const inclmap_cost *cost, const inclmap_include *include);

/** What is saved if nothing includes the file or system header @path; how many units read it. */
long long inclmap_cost_file_saves(const inclmap_cost *cost, const char *path);
size_t inclmap_cost_file_units(const inclmap_cost *cost, const char *path);

/** The lines that save something and can be edited: not forced, nor in a system or excluded file.
 */
const inclmap_include *inclmap_cost_include(const inclmap_cost *cost, size_t rank);

/** The headers that units read, by what they save. System headers only if such a line has them. */
const char *inclmap_cost_header(const inclmap_cost *cost, size_t rank);

/** The units' source files, with what each reads in *@total, and how many files in *@files. */
const char *inclmap_cost_unit(const inclmap_cost *cost, size_t rank, long long *total,
                              size_t *files);

/** The project's headers that no unit reads, in byte order. */
const char *inclmap_cost_unread(const inclmap_cost *cost, size_t position);

/* ---- What a change did ---- */

/**
 * Files match by path. An include is a file and its target, so a line that moves is no change. Nor
 * is one whose file @before could not find, as in a checkout without its generated headers.
 */
typedef struct inclmap_diff inclmap_diff;

inclmap_diff *inclmap_diff_new(inclmap_index *before, inclmap_index *after);
void inclmap_diff_free(inclmap_diff *diff);

/** The includes that only one side has, by file and line. NULL past the end. */
const inclmap_include *inclmap_diff_added(const inclmap_diff *diff, size_t position);
const inclmap_include *inclmap_diff_removed(const inclmap_diff *diff, size_t position);

/** A cycle through each include that lies on one now, and did not before. */
const inclmap_chains *inclmap_diff_cycles(const inclmap_diff *diff);

/**
 * The folders that include from another for the first time, each as a chain of the two. Its
 * includes are all that make that step.
 */
const inclmap_chains *inclmap_diff_folder_edges(const inclmap_diff *diff);

/**
 * The totals, as inclmap_cost has them. False if they cannot be compared, because only one side has
 * sizes or units.
 */
bool inclmap_diff_totals(const inclmap_diff *diff, long long *before, long long *after);
bool inclmap_diff_in_bytes(const inclmap_diff *diff);

typedef enum {
    INCLMAP_NO_CAUSE, /* past the end */
    INCLMAP_NOW_READ, /* an include brings files to units that did not read them before */
    INCLMAP_NOT_READ, /* an include of the old side brought files that they no longer read */
    INCLMAP_RESIZED,  /* a file has another size */
    INCLMAP_UNIT_ADDED,
    INCLMAP_UNIT_REMOVED
} inclmap_cause;

/**
 * What changed the total, the largest first. The amounts add up to that change. The cause is in the
 * file *@path, at *@include unless that is NULL.
 */
inclmap_cause inclmap_diff_cause(const inclmap_diff *diff, size_t rank, long long *amount,
                                 const char **path, const inclmap_include **include);

/**
 * The picture of a change: the files whose includes differ, with the added and removed ones marked.
 * It borrows from @diff's indexes and from @options.
 */
inclmap_graph *inclmap_diff_graph(const inclmap_diff *diff, const inclmap_options *options);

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

/* ---- Doxygen's files ---- */

typedef struct inclmap_doxyfile inclmap_doxyfile;

/** The file in a folder of Doxygen's XML that records the settings of the run. */
#define INCLMAP_DOXYFILE_XML "Doxyfile.xml"

/** Doxygen cuts the name of a page or graph to this many bytes, which end in a hash of the rest. */
#define INCLMAP_DOXYGEN_LONG_NAME 128

/** Read a Doxyfile, with its @INCLUDE, += and $(VAR), or an INCLMAP_DOXYFILE_XML. */
inclmap_doxyfile *inclmap_doxyfile_read(const char *path, char **error);
void inclmap_doxyfile_free(inclmap_doxyfile *doxyfile);

/**
 * The words of a setting, NULL-terminated; none if it is empty or absent. Here and in the next two,
 * a NULL @doxyfile has no settings.
 */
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

/** The absolute path that a word of a setting stands for. Backslashes part folders too. */
char *inclmap_doxyfile_path(const inclmap_doxyfile *doxyfile, const char *written);

/**
 * Whether the layout file gives files' pages the @part `includes`, `includegraph` or
 * `includedbygraph`; @otherwise if there is no layout file, or @doxyfile is NULL.
 */
bool inclmap_doxyfile_shows(const inclmap_doxyfile *doxyfile, const char *part, bool otherwise);

/** Whether Doxygen looks for #include lines in the file @path. @doxyfile may be NULL. */
bool inclmap_doxyfile_preprocesses(const inclmap_doxyfile *doxyfile, const char *path);

/** Whether it first runs that file through a filter. @doxyfile may be NULL. */
bool inclmap_doxyfile_filters(const inclmap_doxyfile *doxyfile, const char *path);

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

/** The text of the source file @path, without a byte order mark; NULL if it cannot be read. */
char *inclmap_doxygen_source(const char *path);

/** Whether a documentation comment in the source @text has the command @name, such as `file`. */
bool inclmap_doxygen_has_command(const char *text, const char *name);

/* ---- Finding includes as Doxygen does ---- */

/** One run of Doxygen's preprocessor: give it its inputs, then run it once. It runs no filter. */
typedef struct inclmap_preprocessor inclmap_preprocessor;

/**
 * Follow the Doxygen of @version, such as INCLMAP_RELEASE(1, 9, 4). @doxyfile must outlive the
 * preprocessor; NULL means that the settings are not known.
 */
inclmap_preprocessor *inclmap_preprocessor_new(const inclmap_doxyfile *doxyfile, unsigned version);
void inclmap_preprocessor_free(inclmap_preprocessor *preprocessor);

/** Add to PREDEFINED, and to INCLUDE_PATH. */
void inclmap_preprocessor_define(inclmap_preprocessor *preprocessor, const char *definition);
void inclmap_preprocessor_search(inclmap_preprocessor *preprocessor, const char *folder);

/** Add the input with the absolute @path. It holds @text or, if that is NULL, what the disk has. */
void inclmap_preprocessor_add(inclmap_preprocessor *preprocessor, const char *path,
                              const char *text);

/** The input that an include of @name, without its <> or "", leads to from @from; or NULL. */
const char *inclmap_preprocessor_find(inclmap_preprocessor *preprocessor, const char *from,
                                      const char *name);

/**
 * Add the inputs to @index, each with all its includes. One is INCLMAP_UNDRAWN if Doxygen passes
 * over it, INCLMAP_HELD if macros decide that, and INCLMAP_UNDECIDED if that is only a guess.
 */
bool inclmap_preprocessor_run(inclmap_preprocessor *preprocessor, inclmap_index *index,
                              char **error);

/* ---- Scanning sources ---- */

/** One scan of C, C++ and Objective-C sources: give it inputs and settings, then run it. */
typedef struct inclmap_scan inclmap_scan;

inclmap_scan *inclmap_scan_new(void);
void inclmap_scan_free(inclmap_scan *scan);

/** Whether the name @path is that of a source file, a database (`*.json`) or compile_flags.txt. */
bool inclmap_scan_accepts(const char *path);

/**
 * Add a folder, a source file, a compilation database or a compile_flags.txt. Their order makes no
 * difference. Unless a database is added, a folder is scanned with the one at its top.
 */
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
 *                 by default one like that of each database entry, or else `cc` or `c++`
 *   path-map      OLD=NEW: what a database has below the folder OLD is now below NEW; repeatable
 *   exclude       a glob for files and folders to leave out; repeatable
 *   skip          a folder that walks do not enter, such as the output folder; repeatable
 *   all-branches  `yes`: keep the includes of every branch, each with its condition
 *   strict        `yes`: fail on missing or ambiguous includes
 *   detail        `no`: leave out units, system headers and conditions that held, which is faster
 *                 and gives the same graphs
 *   files-only    `yes`: add the input files to the index, and read none
 *   jobs          how many threads to use; by default one for each core. All have ended when
 *                 inclmap_scan_run() returns, and the result does not depend on their number.
 */
bool inclmap_scan_set(inclmap_scan *scan, const char *name, const char *value, char **error);

/**
 * Told often, on the thread that runs the scan, that @done of @total @things are finished. Those
 * are `files`, then `units`, then `headers`; the last two may come again.
 */
typedef void inclmap_scan_progress(void *data, const char *things, size_t done, size_t total);
void inclmap_scan_set_progress(inclmap_scan *scan, inclmap_scan_progress *progress, void *data);

/**
 * Take the files that Doxygen would, and its INCLUDE_PATH and PREDEFINED. INPUT is used unless
 * inputs have been added already. Headers outside those files get no page.
 */
void inclmap_scan_use_doxyfile(inclmap_scan *scan, const inclmap_doxyfile *doxyfile);

/** Scan into @index, once. After a failure @index may hold part of the result. */
bool inclmap_scan_run(inclmap_scan *scan, inclmap_index *index, char **error);

/**
 * Move all that @from holds, such as a list, into @index, and free @from. The settings `exclude`
 * and `strict` of @scan apply to it as they would to sources; @scan need never run.
 */
bool inclmap_scan_take_index(inclmap_scan *scan, inclmap_index *from, inclmap_index *index,
                             char **error);

/** After the run: the absolute folder that the paths are relative to. */
const char *inclmap_scan_base(const inclmap_scan *scan);

/** After the run: its warnings, one line each; NULL past the last. */
const char *inclmap_scan_warning(const inclmap_scan *scan, size_t position);

#ifdef __cplusplus
}
#endif

#endif
