/* The condition that a directive stands under, as text. */
#ifndef INCLMAP_SCAN_DESCRIBE_H
#define INCLMAP_SCAN_DESCRIBE_H

#include "outline.h"

/* It goes through one file after another, each from its start. */
typedef struct {
    const Outline *outline;
    unsigned position;
    GArray *terms;  /* unsigned: every branch so far of the open groups that macros decide */
    GArray *firsts; /* unsigned: where each open group starts in terms */
    GString *text;
} Describer;

Describer describer_new(void);
void describer_clear(Describer *describer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Describer, describer_clear)

/*
 * The condition of the directive at @position, or NULL if it has none; good until the next call.
 * Within an @outline the positions must not go back.
 */
const char *describe(Describer *describer, const Outline *outline, unsigned position);

#endif
