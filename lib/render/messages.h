/* Graphviz's warnings and errors, caught instead of printed. */
#ifndef INCLMAP_MESSAGES_H
#define INCLMAP_MESSAGES_H

#include "plugin.h"

/* Set the caller's error handler aside until messages_end(). Calls do not nest. */
void messages_begin(void);

/* Between the two, prepare for messages that quote from a text of @size bytes. */
void messages_expect(size_t size);

/*
 * Restore the caller's handler and append the warnings to @warnings, unless that is NULL. Fails if
 * Graphviz reported an error, even where it went on to produce something, or if not @succeeded.
 */
bool messages_end(bool succeeded, GString *warnings, char **error);

#endif
