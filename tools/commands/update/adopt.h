/* Making a project's graphs those of a site: its pages, labels, tooltips and settings. */
#ifndef INCLMAP_UPDATE_ADOPT_H
#define INCLMAP_UPDATE_ADOPT_H

#include "cli/project.h"
#include "survey.h"

/* match.c: set the file of each entry that is one of @files (paths, each a const char *). */
void match_entries(GPtrArray *entries, const GPtrArray *files);

/* adopt.c: give the index the site's pages, and report the files that have none. */
bool adopt_site(Project *project, Survey *survey, char **error);

/* calibrate.c: with no Doxyfile, find the settings that reproduce most of the site's graphs. */
void calibrate(Project *project, const Survey *survey, bool max_nodes_given);

#endif
