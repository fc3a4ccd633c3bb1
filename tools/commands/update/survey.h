/* What a built Doxygen site holds, and the habits of the Doxygen that built it. */
#ifndef INCLMAP_UPDATE_SURVEY_H
#define INCLMAP_UPDATE_SURVEY_H

#include "file-list.h"
#include "store/folder.h"

typedef struct {
    Folder *folder;
    const char *path;
    GPtrArray *entries; /* SiteEntry */
    char *extension;    /* of pages */
    char *version;      /* or NULL */
    char *format;       /* of pictures; NULL if there are none */
    unsigned graph_count[2];
    unsigned most_nodes; /* in any graph */
    bool edge_areas;     /* its maps have areas for edges too */

    GHashTable *tag_files;  /* from the base name of each that its maps use to its name there */
    bool links_open_window; /* those to other projects do */

    /* Models for what is new, each NULL if the site has none. */
    char *headings[2], *heading_name; /* by direction, and the file that the first one names */
    char *picture;                    /* an <img/> or <iframe> */
    char *interactive_svg[2];         /* a picture with Doxygen's scripts: small, and zoomable */
    bool interactive, small_interactive;
} Survey;

/* @folder, which is open at @path, and @path must outlive the survey. */
Survey *survey_new(Folder *folder, const char *path, char **error);
void survey_free(Survey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Survey, survey_free)

/* The file whose path below the site is @name and @ending; NULL if it is unreadable. */
GBytes *survey_read(const Survey *survey, const char *name, const char *ending);

#endif
