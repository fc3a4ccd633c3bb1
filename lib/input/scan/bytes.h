/* Lines, words and literals in source text. */
#ifndef INCLMAP_SCAN_BYTES_H
#define INCLMAP_SCAN_BYTES_H

#include <stdbool.h>

#include <glib.h>

/*
 * Make every line end in @text a newline and every NUL a space, and join continued lines. The
 * offsets of the joints are appended to @splices, as unsigned. Returns the new size.
 */
size_t join_lines(char *text, size_t size, GArray *splices);

unsigned count_newlines(const char *from, const char *end);

extern const bool word_bytes[256];

static inline bool is_word_byte(char byte)
{
    return word_bytes[(guchar)byte];
}

/* The length of the run of word bytes at @text. */
size_t word_length(const char *text);

/* The end of the string or character literal that opens at @at; at the latest, its line's end. */
const char *skip_literal(const char *at);

/* The end of the preprocessing number that goes on at @at. */
const char *skip_number(const char *at);

#endif
