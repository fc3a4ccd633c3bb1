/* Making users' text safe to put into a map, a picture or a page. Results are the caller's. */
#ifndef INCLMAP_INDEX_TEXT_H
#define INCLMAP_INDEX_TEXT_H

#include <stdbool.h>

/* @text as UTF-8, with U+FFFD for bad bytes and for U+FFFE and U+FFFF, which XML forbids. */
char *valid_text(const char *text);

/*
 * @url, which may have Doxygen's `$` in it, with its control characters and backslashes
 * percent-encoded; NULL if a browser would run it as a script.
 */
char *safe_url(const char *url);

/* Whether the index's @path is that of a file outside the base. */
bool path_is_outside(const char *path);

#endif
