/* The tree of folders that hold the project's files. */
#include <stdlib.h>

#include "parts.h"

void directory_free(void *data)
{
    Directory *directory = data;
    g_ptr_array_unref(directory->children);
    g_ptr_array_unref(directory->files);
    g_free(directory);
}

static Directory *add_directory(inclmap_index *index, Directory *parent, const char *path,
                                unsigned first)
{
    Directory *directory = g_new(Directory, 1);
    *directory = (Directory){
        path,  parent,           g_ptr_array_new(), g_ptr_array_new(), index->directories->len,
        first, index->files->len};
    g_ptr_array_add(index->directories, directory);
    if (parent)
        g_ptr_array_add(parent->children, directory);
    return directory;
}

/* In byte order, the files below a folder come in one run, and folders are met in byte order. */
void derive_directories(inclmap_index *index)
{
    g_ptr_array_set_size(index->directories, 0);
    Directory *current = add_directory(index, NULL, "", 0);
    for (unsigned i = 0; i < index->files->len; i++) {
        File *file = index->files->pdata[i];
        for (; current->parent && !g_str_has_prefix(file->path, current->path);
             current = current->parent)
            current->end = i;
        for (const char *slash; (slash = strchr(file->path + strlen(current->path), '/'));) {
            g_autofree char *path = g_strndup(file->path, (size_t)(slash + 1 - file->path));
            current = add_directory(index, current, intern(index, path), i);
        }
        file->directory = current;
        g_ptr_array_add(current->files, file);
    }
}

static int compare_with_directory(const void *path, const void *directory)
{
    return strcmp(path, (*(Directory *const *)directory)->path);
}

Directory *index_directory(inclmap_index *index, const char *path)
{
    index_seal(index);
    g_autofree char *tidy = tidy_path(path);
    g_autofree char *key = g_strconcat(tidy, *tidy && !g_str_equal(tidy, "/") ? "/" : "", NULL);
    Directory **found = bsearch(key, index->directories->pdata, index->directories->len,
                                sizeof(Directory *), compare_with_directory);
    return found ? *found : NULL;
}

void index_add_join(inclmap_index *index, const char *folder, const char *into)
{
    if (!index->joins)
        index->joins = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_insert(index->joins, (char *)folder, (char *)into);
    g_datalist_clear(&index->tables);
}

const char *inclmap_index_folder(inclmap_index *index, size_t position)
{
    index_seal(index);
    const GPtrArray *all = index->directories;
    return position < all->len ? ((Directory *)all->pdata[position])->path : NULL;
}
