/* Which of a project's graphs a command draws. */
#ifndef INCLMAP_CHOICE_H
#define INCLMAP_CHOICE_H

#include "batch/batch.h"
#include "project.h"

/* --root and --direction. */
extern const CliOption choice_options[];

typedef struct {
    GPtrArray *roots; /* as the user named them; none means all */
    bool ways_given;  /* if not, a Doxyfile decides */
    bool ways[2];     /* by inclmap_direction */
} ChoiceSettings;

ChoiceSettings parse_choice_settings(const Cli *cli);
void choice_settings_clear(ChoiceSettings *settings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ChoiceSettings, choice_settings_clear)

/* The graphs (Choice) that @settings pick, in order of path; NULL on error. */
GArray *project_choose(const Project *project, const ChoiceSettings *settings, char **error);

/* Every graph it has. */
GArray *project_graphs(const Project *project);

#endif
