/* Doxygen's commands in a source file's comments. */
#ifndef INCLMAP_DOXYGEN_COMMENTS_H
#define INCLMAP_DOXYGEN_COMMENTS_H

#include <glib.h>

/* A \cond or an \endcond. */
typedef struct {
    unsigned line; /* the first that it bears on */
    char *labels;  /* what follows a \cond, which may be empty; NULL for an \endcond */
} SectionMark;

/* The SectionMark of each such command in @text, in order. Doxygen obeys them in any comment. */
GArray *find_section_marks(const char *text);

#endif
