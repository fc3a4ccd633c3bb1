/* Filling an inclmap_chains. */
#ifndef INCLMAP_CHAINS_H
#define INCLMAP_CHAINS_H

#include "search.h"
#include "sweep.h"

typedef struct {
    const IncludeLine **lines;
    unsigned length;
    const IndexUnit *unit; /* one that follows it, or NULL */
    const char **names;    /* NULL-terminated; set by chains_add() */
} Chain;

struct inclmap_chains {
    GArray *chains; /* Chain */
    size_t omitted;
    GStringChunk *names; /* of folders; NULL if there are none */
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(inclmap_chains, inclmap_chains_free)

inclmap_chains *chains_new(void);

/* Takes over @chain's lines. */
void chains_add(inclmap_chains *chains, Chain chain);

/* Add the chain whose only step is @line. */
void chains_add_line(inclmap_chains *chains, const IncludeLine *line);

/* Add a chain of the folders @names, which are copied, with the @lines of its first step. */
void chains_add_folders(inclmap_chains *chains, const GPtrArray *names, const GPtrArray *lines);

/* The way from a start of @search to the end of its current edge. @lines are by edge. */
Chain chain_trace(const Search *search, const IncludeLine *const *lines, const IndexUnit *unit);

#endif
