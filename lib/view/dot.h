/* From a view to DOT text. The order of statements is fixed here; a look supplies attributes. */
#ifndef INCLMAP_DOT_H
#define INCLMAP_DOT_H

#include "view.h"

/* What a node says and where it leads, as plain text. */
typedef struct {
    char *url;     /* or NULL */
    char *tooltip; /* or NULL */
} Anchor;

/* Each callback appends to @dot: whole lines for header, the inside of [] for the others. */
typedef struct Look {
    void (*header)(GString *dot, const View *view);
    void (*node)(GString *dot, const View *view, const ViewNode *node, const Anchor *anchor);
    /* @number counts the edges as they are written, from 1. */
    void (*edge)(GString *dot, const View *view, const ViewNode *from, const ViewEdge *edge,
                 unsigned number);
} Look;

extern const Look doxygen_look, readable_look, summary_look;

char *view_to_dot(const View *view);

/* Append @text as a quoted string that Graphviz and the plugin read back as @text. */
void dot_append_text(GString *dot, const char *text);

/* The same for @text in lines parted by newlines, as the value of `label`. */
void dot_append_lines(GString *dot, const char *text);

/* The same for a label, broken into lines of about @width bytes where Doxygen breaks them. */
void dot_append_label(GString *dot, const char *text, unsigned width);

#endif
