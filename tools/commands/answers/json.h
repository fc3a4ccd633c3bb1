/* Answers as JSON. Each function returns a new reference. */
#ifndef INCLMAP_ANSWERS_JSON_H
#define INCLMAP_ANSWERS_JSON_H

#include <jansson.h>

#include "inclmap.h"

/* Bytes that are not UTF-8 become U+FFFD, and NULL becomes null. */
json_t *text_as_json(const char *text);

/* {"file", "line", "target", "spelling"}, and "condition" if it has one. */
json_t *include_as_json(const inclmap_include *include);

/* Each chain as an array of its paths. */
json_t *chain_paths_as_json(const inclmap_chains *chains);

/* Each chain as an array of its includes. */
json_t *chain_includes_as_json(const inclmap_chains *chains);

/* The first include of each chain. */
json_t *first_includes_as_json(const inclmap_chains *chains);

/* Print the keys of the object @answer after "version". Takes over the reference. */
void print_json(json_t *answer);

#endif
