/* From a command's INPUT operands and options to an index and the options of its graphs. */
#ifndef INCLMAP_PROJECT_H
#define INCLMAP_PROJECT_H

#include "cli.h"
#include "inclmap.h"

typedef struct {
    const Cli *cli; /* set by project_load() */
    inclmap_index *index;
    inclmap_options *options;
    struct inclmap_doxyfile *doxyfile; /* from --doxyfile, or NULL */
    char *base;                        /* what scanned paths are relative to, or NULL */
    GPtrArray *dot_files;              /* the operands that are DOT files, or NULL to refuse them */
} Project;

/* One graph of a project. */
typedef struct {
    const char *root;
    inclmap_direction direction;
} Choice;

extern const CliOption source_options[], doxyfile_options[], view_options[], choice_options[];

/* The tables of every command that takes INPUT. */
#define INPUT_TABLES source_options, doxyfile_options

/* An empty project. A command may set its own default options before project_load(). */
Project *project_new(void);
void project_free(Project *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Project, project_free)

/* Read --doxyfile, then the options, then the NULL-terminated @inputs. */
bool project_load(Project *project, const Cli *cli, char *const *inputs, char **error);

/* The index's path for a file that the user named, or NULL with an error. */
const char *project_find(const Project *project, const char *name, char **error);

/* The graphs (Choice) that --root and --direction pick, in order of path; NULL on error. */
GArray *project_choose(const Project *project, const Cli *cli, char **error);

/* Every graph it has. */
GArray *project_graphs(const Project *project);

/* ---- Steps of project_load(), in its order ---- */

/* doxyfile.c: set project->doxyfile and the options it gives, if --doxyfile is there. */
bool doxyfile_load(Project *project, const Cli *cli, char **error);

/*
 * sources.c: scan @paths (folders, source files, compilation databases) into the index and set
 * project->base. With no @paths, scan the Doxyfile's INPUT.
 */
bool sources_load(Project *project, const Cli *cli, const GPtrArray *paths, char **error);

/* sources.c: whether @path, which is not a folder, is a source file or a compilation database. */
bool sources_accepts(const char *path);

/* doxyfile.c: whether the folder @path holds Doxygen's XML, and reading it. */
bool doxyfile_is_xml_folder(const char *path);
bool doxyfile_read_xml_folder(Project *project, const char *path, char **error);

/* doxyfile.c: apply what the Doxyfile says about the filled index, such as tag files and labels. */
bool doxyfile_finish(Project *project, char **error);

#endif
