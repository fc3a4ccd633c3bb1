#include "tree.h"

#include "index/error.h"

bool inclmap_index_join(inclmap_index *index, const char *into, const char *folder, char **error)
{
    const char *base = inclmap_index_match_folder(index, into, error);
    const char *laid = base ? inclmap_index_match_folder(index, folder, error) : NULL;
    if (!laid)
        return false;
    if (g_str_has_prefix(base, laid))
        return fail(error, "%s cannot be joined to %s, which it holds or is", folder, into);
    index_add_join(index, laid, base);
    return true;
}

/* Where the folder @path comes to lie: the longest joined folder that holds it decides. */
static char *joined_path(const inclmap_index *index, const char *path)
{
    g_autofree char *part = g_strdup(path);
    for (size_t length = strlen(part); index->joins && length; length--) {
        if (part[length - 1] != '/')
            continue;
        part[length] = '\0';
        const char *base = g_hash_table_lookup(index->joins, part);
        if (base)
            return g_strconcat(base, path + length, NULL);
    }
    return g_strdup(path);
}

static void folder_free(void *data)
{
    TreeFolder *folder = data;
    g_free(folder->path);
    g_ptr_array_unref(folder->children);
    g_ptr_array_unref(folder->directories);
    g_free(folder);
}

static void tree_free(void *data)
{
    FolderTree *tree = data;
    g_ptr_array_unref(tree->folders);
    g_hash_table_unref(tree->by_path);
    g_free(tree->of_directory);
    g_free(tree);
}

static TreeFolder *find_or_add(FolderTree *tree, TreeFolder *parent, const char *path,
                               size_t length)
{
    g_autofree char *key = g_strndup(path, length);
    TreeFolder *folder = g_hash_table_lookup(tree->by_path, key);
    if (folder)
        return folder;
    folder = g_new(TreeFolder, 1);
    *folder = (TreeFolder){g_steal_pointer(&key), parent, g_ptr_array_new(), g_ptr_array_new(),
                           .depth = parent ? parent->depth + 1 : 0};
    g_hash_table_insert(tree->by_path, folder->path, folder);
    g_ptr_array_add(tree->folders, folder);
    return folder;
}

/* Only folders that lead to a file get into the tree. */
static void add_directory(FolderTree *tree, const inclmap_index *index, Directory *directory)
{
    unsigned files = 0;
    for (unsigned i = 0; i < directory->files->len; i++)
        files += ((File *)directory->files->pdata[i])->link != LINK_HIDDEN;
    if (!files)
        return;
    g_autofree char *path = joined_path(index, directory->path);
    TreeFolder *folder = tree->folders->pdata[0];
    folder->all_files += files;
    for (const char *slash = path; (slash = strchr(slash, '/')); slash++) {
        folder = find_or_add(tree, folder, path, (size_t)(slash + 1 - path));
        folder->all_files += files;
    }
    folder->own_files += files;
    g_ptr_array_add(folder->directories, directory);
    tree->of_directory[directory->id] = folder;
}

static int compare_folders(const void *a, const void *b)
{
    return strcmp((*(TreeFolder *const *)a)->path, (*(TreeFolder *const *)b)->path);
}

static void *make_tree(inclmap_index *index)
{
    FolderTree *tree = g_new(FolderTree, 1);
    *tree = (FolderTree){g_ptr_array_new_with_free_func(folder_free),
                         g_hash_table_new(g_str_hash, g_str_equal),
                         g_new0(TreeFolder *, index->directories->len)};
    find_or_add(tree, NULL, "", 0);
    for (unsigned i = 0; i < index->directories->len; i++)
        add_directory(tree, index, index->directories->pdata[i]);
    g_ptr_array_sort(tree->folders, compare_folders);
    for (unsigned i = 1; i < tree->folders->len; i++) {
        TreeFolder *folder = tree->folders->pdata[i];
        g_ptr_array_add(folder->parent->children, folder);
    }
    return tree;
}

const FolderTree *folder_tree(inclmap_index *index)
{
    index_seal(index);
    return index_table(index, "inclmap folder tree", make_tree, tree_free);
}

const TreeFolder *folder_tree_find(inclmap_index *index, const char *path)
{
    const FolderTree *tree = folder_tree(index);
    const Directory *directory = index_directory(index, path);
    g_autofree char *joined = joined_path(index, directory ? directory->path : path);
    const TreeFolder *folder = g_hash_table_lookup(tree->by_path, joined);
    /* A folder whose files are all joined to others leads to what is left above it. */
    for (; !folder && directory && directory->parent; directory = directory->parent)
        folder = g_hash_table_lookup(tree->by_path, directory->parent->path);
    return folder;
}

const TreeFolder *folder_past_chain(const TreeFolder *folder)
{
    while (!folder->own_files && folder->children->len == 1)
        folder = folder->children->pdata[0];
    return folder;
}

const char *inclmap_index_joined_folder(inclmap_index *index, const char *path)
{
    const TreeFolder *folder = folder_tree_find(index, path);
    return folder ? folder->path : NULL;
}
