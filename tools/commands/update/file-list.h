/* A site's files.html: which source files have pages, and what those are called. */
#ifndef INCLMAP_UPDATE_FILE_LIST_H
#define INCLMAP_UPDATE_FILE_LIST_H

#include "markup.h"

/* What a site has for one source file. Every string is owned, and may be NULL but the first two. */
typedef struct {
    char *path; /* the end of its path, as much as the site shows */
    char *page; /* below the site, without extension */
    bool has_page, has_listing;

    /* From the page. */
    char *name; /* what tells it from its namesakes */
    char *label, *tooltip;
    char *graphs[2];     /* by direction: below the site, without extension */
    bool has_section[2]; /* for that graph, even if dot failed to draw it */
    unsigned areas[2];   /* in the page */
    bool has_sum[2],
        shows_map[2]; /* its .md5 is well-formed; its map has as many areas as the page */
    bool restyled[2]; /* we drew that graph, with other options than the site's */
    GArray *list;     /* ListRow; NULL if it has no page that can be read */
    char *fault;      /* why the page cannot be updated */
} SiteEntry;

/* The SiteEntry of each row of @text that links to a name with @extension. */
GPtrArray *file_list_parse(Span text, const char *extension, char **error);

/* Whether @name is one that Doxygen could give a file: at the top, or in one of its dX/dYY/. */
bool is_site_name(const char *name);

#endif
