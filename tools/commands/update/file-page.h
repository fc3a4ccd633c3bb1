/* Doxygen's page of a source file: where its include graphs are, and changing only those. */
#ifndef INCLMAP_UPDATE_FILE_PAGE_H
#define INCLMAP_UPDATE_FILE_PAGE_H

#include "file-list.h"
#include "inclmap.h"

typedef struct {
    Span whole;   /* not found if the page lacks this graph */
    Span heading; /* its words */
    Span figure;  /* the inside of the <div> that holds picture and map */
    Span picture; /* the <img/>, or the <iframe> with its content; not found if dot had failed */
} Section;

typedef struct {
    Span text;
    Span brief;
    Span list;              /* the inside of its list of includes; not found if it has none */
    const char *list_place; /* where that belongs */
    Section sections[2];    /* by direction */
    const char *place[2];   /* where a section that is lacking belongs */
} FilePage;

/* Take apart @text, the page of @entry, which must outlive @page. */
bool file_page_parse(FilePage *page, Span text, const SiteEntry *entry, char **error);

/* The longest stretch of the words @markup that could be the end of @path, or more; or NULL. */
char *path_in_markup(Span markup, const char *path);

/* The picture of a section: its name below the site, with *@format; NULL if not @entry's. */
char *section_graph(const Section *section, const SiteEntry *entry, char **format);

/* How a graph appears in a page. */
typedef struct {
    const char *opening; /* used only for a new section: all that comes before its figure */
    const char *picture; /* an <img/> or <iframe> */
    const char *areas;   /* for an <img/> */
    bool zoomable;       /* for an <iframe> */
    const char *caption; /* or NULL */
} Figure;

/* The opening of a section that does not fold, with the markup @heading. */
char *section_opening(const char *heading);

/* The page's text with @figure as its graph in @direction, or with none if that is NULL. */
GBytes *file_page_with(const FilePage *page, inclmap_direction direction, const Figure *figure);

/* The page's text with the markup @rows as its list of includes, or with none if that is empty. */
GBytes *file_page_with_list(const FilePage *page, const char *rows);

#endif
