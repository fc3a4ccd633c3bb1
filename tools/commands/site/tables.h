/* Rankings. Pages hold their first rows; scripts/tables.js gets all, to sort and filter. */
#ifndef INCLMAP_SITE_TABLES_H
#define INCLMAP_SITE_TABLES_H

#include "site.h"

enum { MOST_COLUMNS = 4 };

/* What the number in a cell is. */
typedef enum { CELL_NODE, CELL_LINE, CELL_COUNT, CELL_SIZE } CellKind;

typedef struct {
    long long cells[MOST_COLUMNS];
} Row;

typedef struct {
    const char *id, *heading, *explanation;
    struct {
        const char *title; /* NULL past the last */
        CellKind kind;
    } columns[MOST_COLUMNS + 1];
    GArray *rows; /* Row, by the last column, largest first */
} Table;

/* The tables that have rows; those of cost first. */
GPtrArray *tables_new(const Site *site);

unsigned table_width(const Table *table);

/* Append the top of the table @id, if there is one, with a link to all of it. */
void put_table_top(GString *html, const Site *site, const char *id);

/* Append a sentence on what the whole build reads. The site must have costs. */
void put_total(GString *html, const Site *site);

GString *tables_page(const Site *site);

#endif
