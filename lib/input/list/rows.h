/* What the rows of an include list mean: from their cells to the index. */
#ifndef INCLMAP_LIST_ROWS_H
#define INCLMAP_LIST_ROWS_H

#include "list.h"

typedef struct Rows Rows;

Rows *rows_new(inclmap_index *index);

/* Add a row of at least FIRST_EXTRA decoded cells, which it may change. */
bool rows_add(Rows *rows, const GPtrArray *cells, char **error);

/* Add the units, which may name includes anywhere in the list, and free @rows. */
void rows_finish(Rows *rows);

#endif
