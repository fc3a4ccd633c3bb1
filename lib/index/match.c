/* Finding a file or folder by the end of its path, as people name them. */
#include "error.h"
#include "parts.h"

enum { MAX_LISTED = 12 };

static void *paths_by_base_name(inclmap_index *index)
{
    GHashTable *table =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (unsigned i = 0; i < index->files->len; i++) {
        char *path = (char *)((File *)index->files->pdata[i])->path;
        GPtrArray *paths = g_hash_table_lookup(table, base_name(path));
        if (!paths)
            g_hash_table_insert(table, (char *)base_name(path), paths = g_ptr_array_new());
        g_ptr_array_add(paths, path);
    }
    return table;
}

/* The only one of @paths, which may be NULL, that ends in @tail. */
static const char *only_fit(const GPtrArray *paths, const char *tail, const char *name,
                            const char *noun, char **error)
{
    g_autoptr(GPtrArray) fits = g_ptr_array_new();
    for (unsigned i = 0; paths && i < paths->len; i++)
        if (g_str_has_suffix(paths->pdata[i], tail))
            g_ptr_array_add(fits, paths->pdata[i]);
    if (fits->len == 1)
        return fits->pdata[0];
    if (!fits->len) {
        set_error(error, "%s: no such %s among the inputs", name, noun);
        return NULL;
    }
    g_autoptr(GString) list = g_string_new(fits->pdata[0]);
    for (unsigned i = 1; i < MIN(fits->len, MAX_LISTED); i++)
        g_string_append_printf(list, "%s%s", i + 1 == fits->len ? " or " : ", ",
                               (char *)fits->pdata[i]);
    if (fits->len > MAX_LISTED)
        g_string_append_printf(list, " or %u more", fits->len - MAX_LISTED);
    set_error(error, "%s: could be %s", name, list->str);
    return NULL;
}

static char *with_slashes(const char *name)
{
    g_autofree char *copy = g_strdelimit(g_strdup(name), "\\", '/');
    return tidy_path(copy);
}

const char *inclmap_index_match(inclmap_index *index, const char *name, char **error)
{
    index_seal(index);
    g_autofree char *path = with_slashes(name);
    const char *found = inclmap_index_find(index, name);
    if (found || (found = inclmap_index_find(index, path)))
        return found;
    g_autofree char *tail = g_strconcat("/", path, NULL);
    GHashTable *table = index_table(index, "inclmap base names", paths_by_base_name,
                                    (GDestroyNotify)g_hash_table_unref);
    return only_fit(g_hash_table_lookup(table, base_name(path)), tail, name, "file", error);
}

const char *inclmap_index_match_folder(inclmap_index *index, const char *name, char **error)
{
    g_autofree char *path = with_slashes(name);
    const Directory *found = index_directory(index, name);
    if (found || (found = index_directory(index, path)))
        return found->path;
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (unsigned i = 0; i < index->directories->len; i++)
        g_ptr_array_add(paths, (char *)((Directory *)index->directories->pdata[i])->path);
    g_autofree char *tail = g_strconcat("/", path, "/", NULL);
    return only_fit(paths, tail, name, "folder", error);
}
