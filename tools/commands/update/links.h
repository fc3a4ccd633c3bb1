/* From the maps and SVG that Graphviz writes to those of a page, as Doxygen gets there. */
#ifndef INCLMAP_UPDATE_LINKS_H
#define INCLMAP_UPDATE_LINKS_H

#include "inclmap.h"
#include "markup.h"

/* What the placeholders `$page` and `tagfile$page` mean in one page. */
typedef struct {
    const char *top;      /* the way from the page to the top of the site */
    inclmap_index *index; /* knows where tag files lead */
    bool open_window;     /* links to other projects do */
} LinkContext;

/* Whether a line of a map is the area of a node, or of an edge. */
bool is_node_area(Span line);
bool is_edge_area(Span line);

/* @markup, which has at most one link a line, with real links. */
char *links_resolve(Span markup, const LinkContext *context);

/* The areas of @map, without ids and with real links. */
char *links_resolve_map(Span map, const LinkContext *context);

/* @svg with real links, which leave its frame. */
char *links_resolve_svg(Span svg, const LinkContext *context);

/* Our @map with the edges' areas of Graphviz's own map, @stock, in their places. */
GBytes *map_with_edges(Span map, Span stock);

#endif
