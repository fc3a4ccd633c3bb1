#ifndef INCLMAP_DIFF_PICTURE_H
#define INCLMAP_DIFF_PICTURE_H

#include "cli/project.h"

/* Write diff.png, diff.map and diff.svg to the folder @path. Reports what fails. */
bool draw_diff(const inclmap_diff *diff, Project *const sides[2], const char *path);

#endif
