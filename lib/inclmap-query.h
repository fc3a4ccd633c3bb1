/* A part of inclmap.h. */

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
