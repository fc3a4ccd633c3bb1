/* A titled table of figures about files or includes, as plain text or as Markdown. */
#ifndef INCLMAP_ANSWERS_TABLE_H
#define INCLMAP_ANSWERS_TABLE_H

#include "answers.h"

typedef struct Table Table;

/*
 * @headings is NULL-terminated. The last column holds code, such as a path, and the others hold
 * figures. A table of one column is printed as a list, without its heading.
 */
Table *table_new(const char *title, const char *const *headings);

/* Add the next cell, row by row. Takes over @text. */
void table_add(Table *table, char *text);

/* In a list: add an item that belongs to the one before it. */
void table_add_below(Table *table, char *text);

/*
 * Print a blank line and the table, unless it has no rows, and free it. @left_out is how many rows
 * it should have had besides.
 */
void table_finish(Table *table, AnswerFormat format, size_t left_out);

#endif
