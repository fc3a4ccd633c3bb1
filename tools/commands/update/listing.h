/* A file's source listing: what the file held when Doxygen ran, less its documentation comments. */
#ifndef INCLMAP_UPDATE_LISTING_H
#define INCLMAP_UPDATE_LISTING_H

#include "markup.h"

typedef enum { LISTING_NONE, LISTING_SAME, LISTING_DIFFERS, LISTING_INCLUDES_DIFFER } Likeness;

/* The source text in the page @listing, with its lines in their places; NULL if it has none. */
char *listing_text(Span listing);

/* How @listed, which listing_text() gave, compares with the text @source. */
Likeness listing_compare(const char *listed, const char *source);

#endif
