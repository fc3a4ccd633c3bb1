/* The pieces that all pages are made of. */
#ifndef INCLMAP_HTML_H
#define INCLMAP_HTML_H

#include "site.h"

/* Append markup, in which each %s is escaped as text. The only other conversion is %zu. */
void put(GString *html, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A page up to its main content. @up leads from it to the top of the site. */
GString *page_open(const Site *site, const char *title, const char *up);
GString *page_close(GString *html);

/* The path, with its folders subdued, as a link if it has a page. @files leads to files/. */
void put_file(GString *html, const Site *site, const char *path, const char *files);

/* Each of @count paths includes the next. A long chain loses its middle. */
void put_chain(GString *html, const Site *site, const char *const *paths, size_t count,
               const char *files);

/* The heading of a file's or folder's page, under links to the folders above it. */
void put_heading(GString *html, const char *path);

#endif
