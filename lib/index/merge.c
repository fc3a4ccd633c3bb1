#include "merge.h"

#include "parts.h"

typedef struct {
    inclmap_index *index;
    GHashTable *excluded;
    File **files;                        /* the copies, by the originals' ids */
    IncludeLine **lines;                 /* likewise */
    const char *old_folder, *new_folder; /* with their slashes; NULL if nothing is renamed */
} Merge;

static void copy_text(inclmap_index *index, const char **to, const char *text)
{
    if (text)
        *to = intern(index, text);
}

static File *copy_file(const Merge *merge, const File *file, char **error)
{
    inclmap_index *index = merge->index;
    if (merge->files[file->id])
        return merge->files[file->id];
    g_autofree char *renamed =
        merge->old_folder && g_str_has_prefix(file->path, merge->old_folder)
            ? g_strconcat(merge->new_folder, file->path + strlen(merge->old_folder), NULL)
            : NULL;
    const char *path = renamed ? renamed : file->path;
    File *copy =
        file->system ? index_system_file(index, path, NULL, error) : index_file(index, path, error);
    if (!copy)
        return NULL;
    copy_text(index, &copy->tooltip, file->tooltip);
    copy_text(index, &copy->label, file->label);
    copy_text(index, &copy->page, file->page);
    copy_text(index, &copy->url, file->url);
    index->label_changes++;
    if (file->size >= 0)
        copy->size = file->size;
    if (file->link != LINK_PAGE)
        file_set_link(copy, file->link);
    else if (g_hash_table_contains(merge->excluded, file))
        file_set_link(copy, LINK_NONE);
    return merge->files[file->id] = copy;
}

static bool copy_line(const Merge *merge, const IncludeLine *line, char **error)
{
    Include include = {.spelling = line->spelling,
                       .condition = line->condition,
                       .flags = line->flags,
                       .line = line->line};
    if (!line->to->unresolved && !(include.file = copy_file(merge, line->to, error)))
        return false;
    merge->lines[line->id] =
        index_include(merge->index, merge->files[line->from->id], include, error);
    return merge->lines[line->id];
}

static void copy_unit(const Merge *merge, IndexUnit unit)
{
    g_autofree unsigned *ids = g_new(unsigned, unit.exception_count);
    unsigned count = 0;
    for (unsigned i = 0; i < unit.exception_count; i++)
        if (merge->lines[unit.exceptions[i]])
            ids[count++] = merge->lines[unit.exceptions[i]]->id;
    unit.root = merge->files[unit.root->id];
    unit.exceptions = ids;
    unit.exception_count = count;
    index_add_unit(merge->index, unit);
}

/* One list is the usual input, and can be large, so it is not copied. */
static void exchange(inclmap_index *empty, inclmap_index *full)
{
    inclmap_index held = *empty;
    *empty = *full;
    *full = held;
    g_datalist_clear(&empty->tables);
    for (unsigned i = 0; i < empty->nodes->len; i++)
        ((File *)empty->nodes->pdata[i])->index = empty;
}

static bool copy_all(Merge merge, const inclmap_index *from, char **error)
{
    g_autofree File **files = g_new0(File *, from->nodes->len);
    g_autofree IncludeLine **lines = g_new0(IncludeLine *, from->lines->len);
    merge.files = files;
    merge.lines = lines;
    for (unsigned i = 0; i < from->nodes->len; i++) {
        const File *file = from->nodes->pdata[i];
        if (file->unresolved || g_hash_table_contains(merge.excluded, file))
            continue;
        bool ok = copy_file(&merge, file, error);
        for (unsigned j = 0; ok && file->lines && j < file->lines->len; j++)
            ok = copy_line(&merge, file->lines->pdata[j], error);
        if (!ok)
            return false;
    }
    for (unsigned i = 0; i < from->units->len; i++) {
        IndexUnit unit = g_array_index(from->units, IndexUnit, i);
        if (!g_hash_table_contains(merge.excluded, unit.root))
            copy_unit(&merge, unit);
    }
    return true;
}

bool index_merge(inclmap_index *index, inclmap_index *from, GHashTable *excluded, char **error)
{
    if (index->nodes->len || g_hash_table_size(excluded))
        return copy_all((Merge){index, .excluded = excluded}, from, error);
    exchange(index, from);
    return true;
}

bool inclmap_index_rename_folder(inclmap_index *index, const char *folder, const char *name,
                                 char **error)
{
    g_autofree char *old_folder = g_build_filename(folder, "/", NULL);
    g_autofree char *new_folder = g_build_filename(name, "/", NULL);
    g_autoptr(GHashTable) none = g_hash_table_new(NULL, NULL);
    inclmap_index *copy = inclmap_index_new();
    bool ok = copy_all((Merge){copy, none, .old_folder = old_folder, .new_folder = new_folder},
                       index, error);
    if (ok)
        exchange(index, copy);
    inclmap_index_free(copy);
    return ok;
}
