/* Appending to JSON arrays and objects as text, since a tree of millions of numbers is large. */
#ifndef INCLMAP_SITE_JSON_H
#define INCLMAP_SITE_JSON_H

#include <glib.h>

/* Append a comma, unless the next value is the first. Returns @json. */
GString *json_next(GString *json);

void json_add_number(GString *json, long long number);

/* Bytes that are not UTF-8 become U+FFFD. The result is ASCII, whatever charset a server claims. */
void json_add_string(GString *json, const char *text);

#endif
