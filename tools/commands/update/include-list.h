/* The list of #include lines at the top of a file's page. */
#ifndef INCLMAP_UPDATE_INCLUDE_LIST_H
#define INCLMAP_UPDATE_INCLUDE_LIST_H

#include "markup.h"

typedef struct {
    const char *spelling; /* with its <> or ""; a module's name has neither */
    bool import;
    const char *link; /* or NULL */
    bool external;    /* it leads to another project */
    const char *markup;
} ListRow;

/* The ListRow of each line in @list, with its strings in @strings. */
GArray *include_list_parse(Span list, GStringChunk *strings);

typedef struct {
    bool bare_import; /* #import is written without its # */
    bool open_window; /* links to other projects do */
} ListStyle;

/* Append the markup for @row, whose own is not used. */
void include_list_append(GString *list, const ListRow *row, ListStyle style);

#endif
