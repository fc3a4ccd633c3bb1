/* Picking values out of the HTML, maps and SVG that Doxygen and Graphviz write. */
#ifndef INCLMAP_UPDATE_MARKUP_H
#define INCLMAP_UPDATE_MARKUP_H

#include "tool.h"

/* A stretch of some text. A NULL start means that it was not found. */
typedef struct {
    const char *start, *end;
} Span;

/* Each of these takes NULL, or a span that was not found. */
Span span_of(const char *text);
Span span_of_bytes(GBytes *bytes);
char *span_copy(Span span);
GString *span_append(GString *text, Span span);

bool span_starts_with(Span span, const char *text);

/* Where @text first occurs in @span, or NULL. */
const char *span_find(Span span, const char *text);

/* What lies between the first @before in @span and the next @after. */
Span span_between(Span span, const char *before, const char *after);

/* Take the first line, with its end, off *@rest. Its start is NULL if there is none left. */
Span span_take_line(Span *rest);

/* The value of the first attribute @name in @span, still escaped. */
Span markup_attribute(Span span, const char *name);

/* Replace what span_between() finds in @text, if anything, by @value. */
void markup_replace(GString *text, const char *before, const char *after, const char *value);

/* @span without its tags and with its entities decoded. */
char *markup_text(Span span);
GString *markup_append_text(GString *text, Span span);

/* Whether @span is well-formed XML, as a file that was cut short is not. */
bool markup_is_whole(Span span);

#endif
