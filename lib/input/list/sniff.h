/*
 * Telling a list from other text. Any line without a tab is a valid row, so only the balance of
 * the lines can show that a Doxyfile or an error message was given by mistake.
 */
#ifndef INCLMAP_LIST_SNIFF_H
#define INCLMAP_LIST_SNIFF_H

#include "list.h"

/* Whether @text matches. Compiling costs far more than matching, so *@regex is kept. */
bool list_matches(GRegex **regex, const char *pattern, const char *text);

/* Start it zeroed. */
typedef struct {
    unsigned includes; /* rows that can only be includes */
    unsigned likely;   /* other rows that name files */
    unsigned odd;      /* rows that do not */
    unsigned pairs;    /* rows of two cells or more */
    unsigned lines;
    unsigned patterns;  /* rows of one cell that is a folder or a pattern, as in a .gitignore */
    bool names_sources; /* a row has two cells, or a source file's name */
    const struct TextKind *kind; /* the first that a line has shown, or NULL */
} Sniffer;

/* Show it each line, and then the cells of those that are rows. */
void sniff_line(Sniffer *sniffer, const char *line);
void sniff_row(Sniffer *sniffer, char *const *cells);

/* Whether more lines could change its mind. */
bool sniff_is_undecided(const Sniffer *sniffer);

/* What the text @name is, and what to type instead; NULL if it is a list. @broken: a row failed. */
char *sniff_verdict(const Sniffer *sniffer, const char *name, bool broken);

#endif
