/*
 * A site:
 *
 *     index.html, site.css, site.js, paths.js
 *     folders/ID.html
 *     files/ID.html, files/ID.WAY.png, .dark.png and .map
 *
 * ID is inclmap_file_id() of the path, so a page's address never depends on other files.
 */
#ifndef INCLMAP_SITE_H
#define INCLMAP_SITE_H

#include "batch/batch.h"
#include "cli/project.h"

enum { WAYS = 2 };

/* By inclmap_direction: its word in file names, and in the links of the library's maps. */
extern const char *const way_names[WAYS];

/* What a file reaches in one direction. */
typedef struct {
    size_t direct, total;
    bool complete;
    unsigned job; /* the position of its picture's job, plus 1; 0 if it needs none */
} Tally;

typedef struct {
    const char *path;
    char *id;
    Tally ways[WAYS];
} SiteFile;

typedef struct {
    const Project *project;
    Folder *folder;
    const char *title;
    bool source_links; /* --url-template was given */
    SiteFile *files;   /* in order of path */
    size_t file_count;
    GHashTable *by_path; /* to SiteFile */
    GHashTable *records; /* the names of all the sets that belong in the folder */
} Site;

/* Bring the file @path of the site up to date with @text, which is freed. */
bool site_store(Site *site, const char *path, GString *text, char **error);

/* The path of one of @file's pictures, or of its map. */
char *site_graph_path(const SiteFile *file, inclmap_direction way, const char *extension);

/* file-page.c: write the page of @file, and fill in its tallies. */
bool write_file_page(Site *site, const Batch *batch, SiteFile *file, char **error);

/* folder-pages.c: write them all, and append the links to the top folder's contents to @index. */
bool write_folder_pages(Site *site, GString *index, char **error);

/* index-page.c: write the index and what leads off it, once the tallies are known. */
bool write_index(Site *site, char **error);

/* assets.c: write the style sheet, the script and the paths that the search looks through. */
bool write_assets(Site *site, char **error);

#endif
