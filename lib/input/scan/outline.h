/* What is kept of a file's directives, and what can be said of them without knowing any macro. */
#ifndef INCLMAP_SCAN_OUTLINE_H
#define INCLMAP_SCAN_OUTLINE_H

#include "expand.h"

/* Whether a directive is carried out, whatever the macros are. */
typedef enum { READ_NEVER, READ_SOMETIMES, READ_ALWAYS } Certainty;

typedef struct {
    uint8_t certainty; /* Certainty */
    bool depends;      /* a branch: macros decide it */
} Facts;

/* A #define or #undef. Linux has five million, so a name is kept only as its hash. */
typedef struct {
    uint64_t name;
    unsigned position; /* of the directive that stands for it */
    unsigned text;     /* where what follows the name is in Outline.texts; 0 for an #undef */
} Definition;

/*
 * Among the directives, one D_DEFINE stands for a whole run of definitions, and a group with
 * nothing else in its branches is left out.
 */
typedef struct {
    Directive *directives;
    Facts *facts; /* for each directive */
    Definition *definitions;
    char *texts;
    unsigned count, include_count, definition_count;
    unsigned unpaired_line; /* as in Lexed */
    unsigned too_deep_line; /* of the first group past MAX_NESTING, or 0 */
    uint64_t guard;         /* the name in an #ifndef around all its directives, or 0 */
    bool plain;             /* no include depends on a macro */
} Outline;

/* The outline of @lexed, whose directives are overwritten. @expander must have no macros. */
Outline outline_of(const Lexed *lexed, Expander *expander);
void outline_clear(Outline *outline);

/* What follows the name in @definition; NULL for an #undef. */
static inline const char *definition_text(const Outline *outline, const Definition *definition)
{
    return definition->text ? outline->texts + definition->text : NULL;
}

#endif
