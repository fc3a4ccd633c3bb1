/* From the names that people give to sets of files. */
#include "selection.h"

#include "folders/tree.h"
#include "index/error.h"
#include "input/scan/standard.h"

inclmap_selection *inclmap_selection_new(inclmap_index *index)
{
    index_seal(index);
    inclmap_selection *selection = g_new(inclmap_selection, 1);
    *selection = (inclmap_selection){index, g_new0(bool, index->nodes->len)};
    return selection;
}

void inclmap_selection_free(inclmap_selection *selection)
{
    if (selection)
        g_free(selection->marks);
    g_free(selection);
}

static bool add_file(inclmap_selection *selection, const char *path)
{
    const File *file = path ? index_lookup_any(selection->index, path) : NULL;
    if (file)
        selection->marks[file->id] = true;
    return file;
}

static void add_directory(inclmap_selection *selection, const Directory *directory)
{
    for (unsigned i = directory->first; i < directory->end; i++)
        selection->marks[((const File *)selection->index->files->pdata[i])->id] = true;
}

/* Add all that was joined to @top and to the folders below it. */
static void add_joined(inclmap_selection *selection, const TreeFolder *top)
{
    g_autoptr(GPtrArray) folders = g_ptr_array_new();
    g_ptr_array_add(folders, (TreeFolder *)top);
    for (unsigned i = 0; i < folders->len; i++) {
        const TreeFolder *folder = folders->pdata[i];
        g_ptr_array_extend(folders, folder->children, NULL, NULL);
        for (unsigned j = 0; j < folder->directories->len; j++) {
            const GPtrArray *files = ((const Directory *)folder->directories->pdata[j])->files;
            for (unsigned k = 0; k < files->len; k++)
                selection->marks[((const File *)files->pdata[k])->id] = true;
        }
    }
}

/* A library that is found by -isystem has its folder too, even in the checkout. */
static bool add_system_files(inclmap_selection *selection, const char *slashed)
{
    const GPtrArray *files = selection->index->system_files;
    bool found = false;
    for (unsigned i = 0; i < files->len; i++) {
        const File *file = files->pdata[i];
        if (g_str_has_prefix(file->path, slashed))
            found = selection->marks[file->id] = true;
    }
    return found;
}

static bool add_folder(inclmap_selection *selection, const char *path)
{
    if (!path)
        return false;
    const Directory *directory = index_directory(selection->index, *path ? path : ".");
    g_autofree char *slashed = g_strconcat(path, g_str_has_suffix(path, "/") ? "" : "/", NULL);
    const TreeFolder *folder = g_hash_table_lookup(folder_tree(selection->index)->by_path,
                                                   directory ? directory->path : slashed);
    if (folder)
        add_joined(selection, folder);
    if (directory)
        add_directory(selection, directory);
    return (*path && add_system_files(selection, slashed)) || folder || directory;
}

static bool add_spelled(inclmap_selection *selection, const char *spelling)
{
    const GPtrArray *lines = selection->index->lines;
    bool found = false;
    for (unsigned i = 0; i < lines->len; i++) {
        const IncludeLine *line = lines->pdata[i];
        if (g_str_equal(line->spelling, spelling) ||
            (line->to->system && g_str_equal(file_label(line->to), spelling)))
            found = selection->marks[line->to->id] = true;
    }
    return found;
}

/* Whether the path of some file, or of some folder, ends in @name. */
static bool ends_some_path(const inclmap_index *index, const char *name, bool folder)
{
    g_autofree char *tail =
        g_strconcat("/", name, folder && !g_str_has_suffix(name, "/") ? "/" : "", NULL);
    const GPtrArray *all = folder ? index->directories : index->files;
    for (unsigned i = 0; i < all->len; i++)
        if (g_str_has_suffix(folder ? ((const Directory *)all->pdata[i])->path
                                    : ((const File *)all->pdata[i])->path,
                             tail))
            return true;
    return false;
}

bool inclmap_selection_add(inclmap_selection *selection, const char *name, char **error)
{
    inclmap_index *index = selection->index;
    if (!name || !*name)
        return fail(error, "an empty name fits no file");
    if (add_file(selection, name) || add_folder(selection, name))
        return true;
    g_autofree char *text = g_strdup(name);
    Include include = {0};
    include_set_spelling(&include, text);
    /* A standard name is no typing error, so a guard against <iostream> works once it is gone. */
    if (include.flags)
        return add_spelled(selection, include.spelling) || is_standard_header(include.spelling) ||
               fail(error, "%s: nothing among the inputs includes that", name);
    if (ends_some_path(index, name, false))
        return add_file(selection, inclmap_index_match(index, name, error));
    if (ends_some_path(index, name, true))
        return add_folder(selection, inclmap_index_match_folder(index, name, error));
    return add_spelled(selection, name) ||
           add_folder(selection, inclmap_index_match_folder(index, name, NULL)) ||
           add_file(selection, inclmap_index_match(index, name, error));
}

static void *lines_by_base_name(inclmap_index *index)
{
    GHashTable *table =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (unsigned i = 0; i < index->lines->len; i++) {
        IncludeLine *line = index->lines->pdata[i];
        GPtrArray *lines = g_hash_table_lookup(table, base_name(line->spelling));
        if (!lines)
            g_hash_table_insert(table, (char *)base_name(line->spelling),
                                lines = g_ptr_array_new());
        g_ptr_array_add(lines, line);
    }
    return table;
}

/* Whether @line would find a file at @rooted, which is a path with a slash before it. */
static bool would_find(const IncludeLine *line, const char *rooted)
{
    g_autofree char *folder = g_path_get_dirname(line->from->path);
    g_autofree char *joined = g_build_filename(folder, line->spelling, NULL);
    g_autofree char *beside = g_canonicalize_filename(joined, "/");
    g_autofree char *tail = g_canonicalize_filename(line->spelling, "/");
    return (line->flags & INCLUDE_QUOTED && g_str_equal(beside, rooted)) ||
           (line->to->unresolved && g_str_has_suffix(rooted, tail));
}

bool inclmap_selection_add_deleted(inclmap_selection *selection, const char *path)
{
    GHashTable *table = index_table(selection->index, "inclmap spelled names", lines_by_base_name,
                                    (GDestroyNotify)g_hash_table_unref);
    const GPtrArray *lines = g_hash_table_lookup(table, base_name(path));
    g_autofree char *rooted = g_canonicalize_filename(path, "/");
    bool found = false;
    for (unsigned i = 0; lines && i < lines->len; i++) {
        const IncludeLine *line = lines->pdata[i];
        if (would_find(line, rooted))
            found = selection->marks[line->to->id] = true;
    }
    return found;
}
