/* Graphviz's warnings and errors, caught instead of printed. */
#ifndef INCLMAP_MESSAGES_H
#define INCLMAP_MESSAGES_H

#include "plugin.h"

/* Set the caller's error handler aside until messages_end(). Calls do not nest. */
void messages_begin(void);

/*
 * Restore the caller's handler and append the warnings to @warnings, unless that is NULL. Fails if
 * Graphviz reported an error, even where it went on to produce something, or if not @succeeded.
 */
bool messages_end(bool succeeded, GString *warnings, char **error);

#endif
