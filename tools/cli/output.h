/* The folder that a project is drawn into. */
#ifndef INCLMAP_OUTPUT_H
#define INCLMAP_OUTPUT_H

#include "project.h"
#include "store/folder.h"

/*
 * As folder_open(), for a loaded @project: its inputs are protected, and nothing is swept unless
 * they are evidence of what is gone. A Doxygen site is refused, unless there are only DOT files.
 */
Folder *project_open_output(const Project *project, const char *path, const char *owner,
                            FolderFlags flags, char **error);

/* Tell a @folder that was opened before the project was loaded of its inputs. */
void project_protect_inputs(const Project *project, Folder *folder);

#endif
