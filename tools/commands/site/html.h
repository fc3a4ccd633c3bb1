/*
 * The pieces that all pages are made of. Wherever a function takes @up, that leads from the page to
 * the top of the site: "" or "../".
 */
#ifndef INCLMAP_HTML_H
#define INCLMAP_HTML_H

#include "site.h"

/*
 * Append markup, in which each %s is escaped as text. The only other conversions are %u, and %zu,
 * which puts commas between the thousands.
 */
void put(GString *html, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Such as `1 file` or `1,200 files`. */
void put_count(GString *html, size_t count, const char *noun);

/* Such as `4.2 kB`. */
void put_size(GString *html, long long bytes);

/* A page up to its main content. @file is the id of the file that it is about, or NULL. */
GString *page_open(const Site *site, const char *title, const char *up, const char *file);
GString *page_close(GString *html);

/* The heading of a file's or folder's page, under links to the folders above it. */
void put_heading(GString *html, const char *path);

char *folder_url(const SiteFolder *folder, const char *up);

/* Where the source of @node can be read; NULL if nowhere. */
char *source_url(const Site *site, unsigned node);

/* A node's name, with its folders subdued, as a link if it has a page. */
void put_node(GString *html, const Site *site, unsigned number, const char *up);

/* @prefix and the number of @line, if it has one, as a link to the source if there is one. */
void put_line_number(GString *html, const Site *site, const Line *line, const char *prefix);

/* The file that @line is in, and its number. */
void put_place(GString *html, const Site *site, const Line *line, const char *up);

/* A remark after a name, unless @text is empty. */
void put_remark(GString *html, const char *text);

#endif
