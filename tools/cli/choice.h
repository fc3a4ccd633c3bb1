/* Which of a project's graphs a command draws. */
#ifndef INCLMAP_CHOICE_H
#define INCLMAP_CHOICE_H

#include "batch/batch.h"
#include "project.h"

/* --root and --direction. */
extern const CliOption choice_options[];

typedef struct {
    GPtrArray *roots;   /* as the user named them; none means all */
    bool ways_given;    /* if not, a Doxyfile decides */
    bool ways[2];       /* by inclmap_direction */
    bool takes_folders; /* for the command to set: a root may be a folder */
} ChoiceSettings;

ChoiceSettings parse_choice_settings(const Cli *cli);
void choice_settings_clear(ChoiceSettings *settings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ChoiceSettings, choice_settings_clear)

/* The graphs (Choice) that @settings pick, files in order of path and then folders; NULL on error.
 */
GArray *project_choose(const Project *project, const ChoiceSettings *settings, char **error);

/* Every graph of its files. */
GArray *project_graphs(const Project *project);

#endif
