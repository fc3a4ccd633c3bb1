/* Source folders, files and compilation databases as inputs: steps of project_load(). */
#ifndef INCLMAP_CLI_SOURCES_H
#define INCLMAP_CLI_SOURCES_H

#include "project.h"

/* Fill in what source_options give: @settings' scan, compiler_flags and base. */
void parse_source_options(const Cli *cli, ProjectSettings *settings);

/* Whether @path, which is not a folder, is a source file or a compilation database. */
bool sources_accepts(const char *path);

/* Scan @paths into the index and set project->base. With no @paths, scan the Doxyfile's INPUT. */
bool sources_load(Project *project, const ProjectSettings *settings, const GPtrArray *paths,
                  char **error);

#endif
