/* From DOT's strings to plain text, and from plain text to XML. */
#ifndef INCLMAP_MARKUP_H
#define INCLMAP_MARKUP_H

#include "plugin.h"

/* Append @text with its entities decoded once. Bytes that are not UTF-8 count as Latin-1. */
void append_decoded(GString *plain, const char *text);

/*
 * Append the attribute value @text of @node: entities decoded, \N and \G expanded, \L replaced by
 * @label, and one level of backslashes removed. It is one pass; Graphviz makes two, which turns
 * `dir\\Name.h` into the node's name between `dir` and `ame.h`.
 */
void append_node_text(GString *plain, const char *text, Agnode_t *node, const char *label);

/*
 * Append @plain as an attribute value on one line. Graphviz escapes a dash in some, not in others.
 */
void append_escaped(GString *xml, const char *plain, bool escape_dash);

/* Append @text, already markup, with whatever would make it ill-formed XML put right. */
void append_repaired(GString *xml, const char *text);

/* Append @text as Graphviz writes a name or URL: escaped, except for entities that XML knows. */
void append_reference(GString *xml, const char *text, bool escape_dash);

#endif
