/* A Doxyfile and Doxygen's XML as inputs: steps of project_load(). */
#ifndef INCLMAP_CLI_DOXYFILE_H
#define INCLMAP_CLI_DOXYFILE_H

#include "project.h"

/* Set project->doxyfile and the options it gives, if the settings name one. */
bool doxyfile_load(Project *project, const ProjectSettings *settings, char *const *inputs,
                   char **error);

/* Whether the folder @path holds Doxygen's XML, and reading it. */
bool doxyfile_is_xml_folder(const char *path);
bool doxyfile_read_xml_folder(Project *project, const char *path, char **error);

/* Apply what the Doxyfile says about the filled index, such as tag files and labels. */
bool doxyfile_finish(Project *project, const ProjectSettings *settings, char **error);

#endif
