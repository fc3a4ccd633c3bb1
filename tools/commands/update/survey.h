/* What a built Doxygen site holds, and the habits of the Doxygen that built it. */
#ifndef INCLMAP_UPDATE_SURVEY_H
#define INCLMAP_UPDATE_SURVEY_H

#include "file-list.h"
#include "inclmap.h"
#include "store/folder.h"

typedef struct {
    Folder *folder;
    const char *path;
    GPtrArray *entries; /* SiteEntry */
    char *extension;    /* of pages */
    char *version;      /* or NULL */
    unsigned release;   /* the same as an INCLMAP_RELEASE() */
    char *format;       /* of pictures; NULL if there are none */
    GStringChunk *strings;
    GHashTable *by_link; /* from a page or listing, with its extension, to its SiteEntry */
    GHashTable *titled;  /* the set of entries whose tooltip came from a map */
    bool lacks_tooltips; /* some file with a brief has no map of its own */
    bool has_unmarked;   /* overviews that do not say so; then all graphs are taken for such */
    bool has_graphs, has_own_graphs; /* any; any that Doxygen drew */
    bool has_restyled, has_lists, has_sums, has_maps;
    unsigned most_nodes; /* in any graph */
    bool edge_areas;     /* its maps have areas for edges too */

    /* From the base name of another project's page to its link in the site's maps. */
    GHashTable *external_links;
    bool links_open_window; /* those to other projects do */

    /* Models for what is new, each NULL if the site has none. */
    char *headings[2], *heading_name; /* by direction, and the file that the first one names */
    char *opening[2];         /* what comes before a heading, and between that and the figure */
    char *picture;            /* an <img/> or <iframe> */
    char *interactive_svg[2]; /* a picture with Doxygen's scripts: small, and zoomable */
    bool interactive, small_interactive;
} Survey;

/* @folder, which is open at @path, and @path must outlive the survey. */
Survey *survey_new(Folder *folder, const char *path, char **error);
void survey_free(Survey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Survey, survey_free)

/* The file whose path below the site is @name and @ending; NULL if it is unreadable. */
GBytes *survey_read(const Survey *survey, const char *name, const char *ending);

/* The same for a file of @entry's graph as Doxygen drew it, even if that is put aside. */
GBytes *survey_read_own(const Survey *survey, const SiteEntry *entry, inclmap_direction way,
                        const char *ending);

/* The way from the page of @entry to the top of the site. */
const char *entry_top(const SiteEntry *entry);

#endif
