/* From a command's INPUT operands and options to an index and the options of its graphs. */
#ifndef INCLMAP_PROJECT_H
#define INCLMAP_PROJECT_H

#include "cli.h"
#include "inclmap.h"

/* What the Doxyfile's choice of files and its names for pages mean to a command. */
typedef enum {
    PAGES_IGNORED, /* nothing: it takes all files */
    PAGES_KNOWN,   /* it takes the files that Doxygen documents */
    PAGES_LINKED,  /* and links to their pages, whose names it has to work out */
} PageUse;

/* All that decides what a project holds. Loading never changes it, so one can load several. */
typedef struct {
    const char *doxyfile;      /* or NULL */
    GArray *view;              /* Setting, for inclmap_options_set() */
    GArray *scan;              /* Setting, for inclmap_scan_set() */
    GPtrArray *compiler_flags; /* words, for inclmap_scan_add_argument() */
    const char *base;          /* what scanned paths are relative to; NULL to work it out */
    GPtrArray *joins;          /* each is folders with commas between them */
    unsigned jobs;             /* for the scan: -j, or the usable cores */
    bool quiet;

    /* The command's own, which it sets after parsing: */
    PageUse pages;
    bool takes_dot_files;
    bool draws_only; /* it needs no units or system headers, so a scan may leave them out */
} ProjectSettings;

typedef struct {
    inclmap_index *index;
    inclmap_options *options;
    struct inclmap_doxyfile *doxyfile; /* from --doxyfile, or NULL */
    char *base;                        /* what scanned paths are relative to, or NULL */
    GPtrArray *dot_files;              /* the inputs that are DOT files */
    GPtrArray *inputs;                 /* all that the user named, the Doxyfile too */
    const char *name;                  /* for its warnings, if a command loads several; or NULL */
    bool is_doubtful; /* an input had no include, or could not be read: remove no output for it */
} Project;

extern const CliOption source_options[], doxyfile_options[], folder_options[], view_options[];

/* -j, for a command that takes INPUT but not batch_options. */
extern const CliOption thread_options[];

/* The tables of every command that takes INPUT. */
#define INPUT_TABLES source_options, doxyfile_options, folder_options

/*
 * Parse INPUT_TABLES and view_options. It is wrong usage if @inputs, the command's INPUT operands,
 * is empty and there is no Doxyfile to name them.
 */
ProjectSettings parse_project_settings(const Cli *cli, char *const *inputs);
void project_settings_clear(ProjectSettings *settings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ProjectSettings, project_settings_clear)

/* An empty project. A command may set its own default options before project_load(). */
Project *project_new(void);
void project_free(Project *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Project, project_free)

/* Read the Doxyfile, then apply the view's settings, then read the NULL-terminated @inputs. */
bool project_load(Project *project, const ProjectSettings *settings, char *const *inputs,
                  char **error);

/*
 * Apply @joins, which are as in ProjectSettings. A folder that @project lacks is an error, unless
 * @other, which may be NULL, has it.
 */
bool project_join(Project *project, const GPtrArray *joins, const Project *other, char **error);

/*
 * What the index would call the file or folder @name on disk: `.` for the base, `../x` outside it.
 * NULL if there is none. The caller frees it.
 */
char *project_path_on_disk(const Project *project, const char *name);

/* The index's path for a file that the user named, or NULL with an error. */
const char *project_find(const Project *project, const char *name, char **error);

/* The same for a folder, which ends in a slash or is empty; and for a file or else a folder. */
const char *project_find_folder(const Project *project, const char *name, char **error);
const char *project_find_root(const Project *project, const char *name, char **error);

#endif
