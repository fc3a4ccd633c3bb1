/* From the names that a user gives to the files that a question is about. */
#ifndef INCLMAP_ANSWERS_NAMES_H
#define INCLMAP_ANSWERS_NAMES_H

#include "answers.h"

/* Add the file, folder or `<header>` @name, which may also be a path as the shell completes it. */
bool select_named(const Project *project, inclmap_selection *selection, const char *name,
                  char **error);

/*
 * Add the files on standard input, one a line, as `git diff --name-only` prints them. A deleted one
 * stands for the includes that still name it. What is not the project's is passed over.
 */
bool select_changed(const Project *project, inclmap_selection *selection, char **error);

#endif
