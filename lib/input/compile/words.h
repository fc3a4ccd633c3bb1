/* From a command line to its words. */
#ifndef INCLMAP_COMPILE_WORDS_H
#define INCLMAP_COMPILE_WORDS_H

#include <stdbool.h>

#include <glib.h>

/*
 * Append the words of @text to @words, as a POSIX shell would find them or, with @windows, a
 * Windows program. Returns why not, for the caller to free, or NULL.
 */
char *split_words(const char *text, bool windows, GPtrArray *words);

#endif
