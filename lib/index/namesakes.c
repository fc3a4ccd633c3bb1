/* Names that tell files with the same base name apart. */
#include "index.h"

/* The length of the leading folders that @a and @b share within their first @limit bytes. */
static size_t common_folders(const char *a, const char *b, size_t limit)
{
    size_t common = 0;
    for (size_t i = 0; i < limit && a[i] && a[i] == b[i]; i++)
        if (a[i] == '/')
            common = i + 1;
    return common;
}

typedef struct {
    const char *first_path, *first_base;
    size_t common;
} Namesakes;

/*
 * Namesakes are named from below their deepest common folder. Doxygen spells them all like the
 * first of them. So do we, unless a file beside this one has that very name, where Doxygen loses a
 * page.
 */
static const char *unique_name(inclmap_index *index, const File *file, const Namesakes *group,
                               GHashTable *taken)
{
    if (g_str_has_suffix(file->path, group->first_base))
        return file->path + group->common;
    int folders = (int)(strlen(file->path) - strlen(group->first_base));
    g_autofree char *path = g_strdup_printf("%.*s%s", folders, file->path, group->first_base);
    if (!g_hash_table_add(taken, g_strdup(path)) || index_lookup(index, path))
        return file->path + group->common;
    return g_string_chunk_insert_const(index->strings, path + group->common);
}

static void derive_unique_names(inclmap_index *index, bool case_sensitive)
{
    g_autoptr(GHashTable) groups = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autofree Namesakes **group_of = g_new0(Namesakes *, index->files->len);
    for (unsigned i = 0; i < index->files->len; i++) {
        const File *file = index->files->pdata[i];
        if (file->link == LINK_NONE)
            continue;
        const char *base = base_name(file->path);
        char *key = case_sensitive ? g_strdup(base) : g_ascii_strdown(base, -1);
        Namesakes *group = g_hash_table_lookup(groups, key);
        if (group) {
            g_free(key);
        } else {
            group = g_new(Namesakes, 1);
            *group = (Namesakes){file->path, base, (size_t)(base - file->path)};
            g_hash_table_insert(groups, key, group);
        }
        group->common = common_folders(group->first_path, file->path, group->common);
        group_of[i] = group;
    }
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (unsigned i = 0; i < index->files->len; i++) {
        File *file = index->files->pdata[i];
        file->unique_name[case_sensitive] =
            group_of[i] ? unique_name(index, file, group_of[i], taken) : file->path;
    }
}

const char *file_unique_name(const File *file, bool case_sensitive)
{
    if (!file->index->named) {
        derive_unique_names(file->index, false);
        derive_unique_names(file->index, true);
        file->index->named = true;
    }
    return file->unique_name[case_sensitive];
}
