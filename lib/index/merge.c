#include "merge.h"

#include "parts.h"

typedef struct {
    inclmap_index *index;
    GHashTable *excluded;
    File **files;        /* the copies, by the originals' ids */
    IncludeLine **lines; /* likewise */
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
    File *copy = file->system ? index_system_file(index, file->path, NULL, error)
                              : index_file(index, file->path, error);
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

bool index_merge(inclmap_index *index, inclmap_index *from, GHashTable *excluded, char **error)
{
    if (!index->nodes->len && !g_hash_table_size(excluded)) {
        exchange(index, from);
        return true;
    }
    g_autofree File **files = g_new0(File *, from->nodes->len);
    g_autofree IncludeLine **lines = g_new0(IncludeLine *, from->lines->len);
    Merge merge = {index, excluded, files, lines};
    for (unsigned i = 0; i < from->nodes->len; i++) {
        const File *file = from->nodes->pdata[i];
        if (file->unresolved || g_hash_table_contains(excluded, file))
            continue;
        bool ok = copy_file(&merge, file, error);
        for (unsigned j = 0; ok && file->lines && j < file->lines->len; j++)
            ok = copy_line(&merge, file->lines->pdata[j], error);
        if (!ok)
            return false;
    }
    for (unsigned i = 0; i < from->units->len; i++) {
        IndexUnit unit = g_array_index(from->units, IndexUnit, i);
        if (!g_hash_table_contains(excluded, unit.root))
            copy_unit(&merge, unit);
    }
    return true;
}
