/* A part of inclmap.h. */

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
