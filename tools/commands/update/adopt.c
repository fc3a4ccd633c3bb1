#include "adopt.h"

#include <string.h>

enum { MAX_NAMED = 20 };

static bool adopt_entry(inclmap_index *index, const SiteEntry *entry, char **error)
{
    const char *file = entry->file;
    /* Doxygen's XML, which names pages, is as good a source of tooltips as the site, and newer. */
    bool has_tooltip =
        inclmap_index_get(index, file, "tooltip") || inclmap_index_get(index, file, "page");
    return (has_tooltip || inclmap_index_set(index, file, "tooltip", entry->tooltip, error)) &&
           (!entry->label || inclmap_index_set(index, file, "label", entry->label, error)) &&
           inclmap_index_set(index, file, "page", entry->page, error) &&
           inclmap_index_set(index, file, "link", entry->has_page ? "page" : "source", error);
}

/* The index knows a tag file by its base name, and the site's DOT had its whole path. */
static bool adopt_external(inclmap_index *index, const char *file, const Survey *survey,
                           char **error)
{
    const char *sign = strchr(file, '$');
    g_autofree char *tag = g_strndup(file, (size_t)(sign - file));
    const char *tag_file = g_hash_table_lookup(survey->tag_files, tag);
    g_autofree char *page = g_strconcat(tag_file ? tag_file : tag, sign, NULL);
    return inclmap_index_set(index, file, "page", page, error);
}

typedef struct {
    GPtrArray *own;       /* the files that could have a page */
    GPtrArray *externals; /* those of tag files */
    GHashTable *unseen;   /* the set of own files that Doxygen may have meant to leave out */
} Files;

/* In one pass before any change, since each change makes the index sort itself anew. */
static void sort_files(const Project *project, const Files *files)
{
    inclmap_index *index = project->index;
    char *file;
    for (size_t i = 0; (file = (char *)inclmap_index_file(index, i)); i++) {
        const char *page = inclmap_index_get(index, file, "page");
        if (!g_str_equal(inclmap_index_get(index, file, "link"), "none"))
            g_ptr_array_add(files->own, file);
        else if (page && strchr(file, '$'))
            g_ptr_array_add(files->externals, file);
        if (!project->doxyfile && !page &&
            !inclmap_index_has_graph(index, file, INCLMAP_INCLUDED_BY))
            g_hash_table_add(files->unseen, file);
    }
}

/* A file without a page is drawn without a link, so that no link is dead. */
static bool unlink_pageless(inclmap_index *index, const Files *files, GHashTable *matched,
                            char **error)
{
    unsigned count = 0;
    for (unsigned i = 0; i < files->own->len; i++) {
        const char *file = files->own->pdata[i];
        if (g_hash_table_contains(matched, file) ||
            g_str_equal(inclmap_index_get(index, file, "link"), "hidden"))
            continue;
        if (++count <= MAX_NAMED)
            report("%s: has no page yet", file);
        bool hidden = g_hash_table_contains(files->unseen, file);
        if (!inclmap_index_set(index, file, "link", hidden ? "hidden" : "none", error) ||
            !inclmap_index_set(index, file, "page", NULL, error))
            return false;
    }
    if (count > MAX_NAMED)
        report("%u more files have no page yet", count - MAX_NAMED);
    return true;
}

static bool adopt_entries(inclmap_index *index, const Survey *survey, GHashTable *matched,
                          char **error)
{
    const SiteEntry *lost = NULL;
    unsigned lost_count = 0;
    for (unsigned i = 0; i < survey->entries->len; i++) {
        const SiteEntry *entry = survey->entries->pdata[i];
        if (entry->file) {
            g_hash_table_add(matched, (char *)entry->file);
            if (!adopt_entry(index, entry, error))
                return false;
        } else if ((entry->graphs[0] || entry->graphs[1]) && !lost_count++) {
            lost = entry;
        }
    }
    if (!g_hash_table_size(matched))
        return fail(error, "%s: none of its files, such as %s, is among the inputs", survey->path,
                    ((const SiteEntry *)survey->entries->pdata[0])->path);
    if (lost)
        report("%s: left alone %u page%s of files that are not among the inputs, such as %s",
               survey->path, lost_count, lost_count == 1 ? "" : "s", lost->path);
    return true;
}

bool adopt_site(Project *project, Survey *survey, char **error)
{
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    g_autoptr(GPtrArray) externals = g_ptr_array_new();
    g_autoptr(GHashTable) unseen = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) matched = g_hash_table_new(NULL, NULL);
    Files files = {own, externals, unseen};
    sort_files(project, &files);
    if (g_hash_table_size(survey->tag_files) && !externals->len && !project->doxyfile)
        return fail(error,
                    "%s: its graphs link to other projects through tag files; give "
                    "--doxyfile, or those links would be lost",
                    survey->path);
    for (unsigned i = 0; i < externals->len; i++)
        if (!adopt_external(project->index, externals->pdata[i], survey, error))
            return false;
    match_entries(survey->entries, own);
    return adopt_entries(project->index, survey, matched, error) &&
           unlink_pageless(project->index, &files, matched, error);
}
