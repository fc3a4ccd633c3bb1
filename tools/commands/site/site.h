/*
 * A site:
 *
 *     index.html, tables.html, cycles.html, site.css, site.js
 *     folders/ID.html, files/ID.html    with their pictures inside
 *     data/                             the graph, once, for the scripts to answer from
 *
 * A page holds only what works without scripts, and nothing that changes with files far away.
 */
#ifndef INCLMAP_SITE_H
#define INCLMAP_SITE_H

#include "batch/batch.h"
#include "model.h"
#include "surroundings.h"

/* The files below a folder are neighbours in the model's order. */
typedef struct SiteFolder SiteFolder;
struct SiteFolder {
    char *path; /* with its final slash; empty for the top, whose page is the index */
    char *id;
    unsigned first, end;
    GPtrArray *children; /* SiteFolder, in byte order */
};

typedef struct {
    Model *model;
    Surroundings *surroundings;
    const inclmap_options *options;
    inclmap_cost *cost; /* NULL if the input has no sizes */
    long long *reads;   /* with cost, by node: the most bytes that a unit of it reads */
    const char *title;
    const char *line_fragment; /* what follows a file's URL to give a {line}; NULL: no URLs */
    Digest assets;             /* of the style sheet and the script */

    GPtrArray *folders;            /* SiteFolder, each after its parent */
    const SiteFolder *main_folder; /* below the top, it has nearly all files and a graph; or NULL */
    GHashTable *folder_by_path;    /* also by the paths of joined folders */
    GPtrArray *cycles;             /* of a type private to cycles.c, shortest first */
    GHashTable *cycles_by_file;    /* a node's number to a GPtrArray of those */
    bool cycles_omitted;           /* there are more, but through no further file */
    GPtrArray *tables;             /* Table */

    Folder *output;
    GHashTable *records; /* the names of all the sets that belong in the output folder */
} Site;

/* ---- pages.c ---- */

/* The name of the set that is the file @path. */
char *record_name(const char *path);

/* Bring the file @path of the site up to date with @text, which is freed. */
bool site_store(Site *site, const char *path, GString *text, char **error);

/* Write the pages that have pictures: those of files and folders, and the index. */
bool write_pages(Site *site, Batch *batch, char **error);

/* ---- The text of those pages ---- */

/* A page has up to two pictures; on a file's page they go by inclmap_direction. */
enum { PICTURES = 2 };

/* It stands where a picture goes. No escaped text can hold it. */
#define PICTURE_MARK(picture) ((picture) == 0 ? "\1" : "\2")

/* By picture: the id of the list of the includes behind a folder graph's arrows. */
extern const char *const arrow_lists[PICTURES];

/* By inclmap_direction: the id of that half of a file's page. */
extern const char *const way_names[WAYS];

/* file-page.c */
GString *file_page(const Site *site, unsigned file);

/* folders.c: fill in the site's folders; make a folder's page. */
void find_folders(Site *site);
GString *folder_page(const Site *site, const SiteFolder *folder, const inclmap_graph *graph);

/* The first folder from @folder down that has files of its own or several subfolders. */
const SiteFolder *past_lone_folders(const SiteFolder *folder);

/* Append the mark of a folder's picture, and the place for the includes behind its arrows. */
void put_folder_picture(GString *html, const inclmap_graph *graph, unsigned picture);

/* Append the lists of its subfolders and files. */
void put_contents(GString *html, const Site *site, const SiteFolder *folder);

/* index-page.c: @graphs are the top folder's, and that of site->main_folder or NULL. */
GString *index_page(const Site *site, inclmap_graph *const graphs[PICTURES]);

/* graphs.c: the graphs that pages show, with the site's links. */
inclmap_graph *file_graph(const Site *site, unsigned file, inclmap_direction way, char **error);

/* The first picture of the page of @folder, or with @picture 1 the second of the index. */
inclmap_graph *folder_graph(const Site *site, const SiteFolder *folder, unsigned picture,
                            char **error);

/* ---- The rest ---- */

/* cycles.c: fill in the site's cycles; list @cycles briefly; make the page that has them all. */
void find_cycles(Site *site);
void put_cycles(GString *html, const Site *site, const GPtrArray *cycles, unsigned most,
                const char *up);
GString *cycles_page(const Site *site);

/* assets.c: write the style sheet and the script, and set site->assets. */
bool write_assets(Site *site, char **error);

/* data.c */
bool write_data(Site *site, char **error);

#endif
