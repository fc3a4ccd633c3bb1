/* Loading the two sides of a diff, so that the same file has the same path in both. */
#ifndef INCLMAP_DIFF_SIDES_H
#define INCLMAP_DIFF_SIDES_H

#include "cli/project.h"

/* Load @inputs[0] into @sides[0] and @inputs[1] into @sides[1]. */
bool sides_load(Project *const sides[2], const ProjectSettings *settings, char *const inputs[2],
                char **error);

#endif
