/* The index's files: adding them and looking them up by path. */
#include "error.h"
#include "parts.h"

static void file_free(void *data)
{
    File *file = data;
    g_clear_pointer(&file->lines, g_ptr_array_unref);
    g_clear_pointer(&file->uses, g_ptr_array_unref);
    g_clear_pointer(&file->includes, g_array_unref);
    g_clear_pointer(&file->includers, g_array_unref);
    g_free(file);
}

inclmap_index *inclmap_index_new(void)
{
    inclmap_index *index = g_new(inclmap_index, 1);
    *index = (inclmap_index){.strings = g_string_chunk_new(1 << 16),
                             .by_path = g_hash_table_new(g_str_hash, g_str_equal),
                             .system_by_path = g_hash_table_new(g_str_hash, g_str_equal),
                             .by_spelling = g_hash_table_new(g_str_hash, g_str_equal),
                             .nodes = g_ptr_array_new_with_free_func(file_free),
                             .files = g_ptr_array_new(),
                             .system_files = g_ptr_array_new(),
                             .lines = g_ptr_array_new_with_free_func(g_free),
                             .line_set = line_set_new(),
                             .units = g_array_new(false, false, sizeof(IndexUnit)),
                             .exception_sets = exception_sets_new(),
                             .directories = g_ptr_array_new_with_free_func(directory_free)};
    return index;
}

void inclmap_index_free(inclmap_index *index)
{
    if (!index)
        return;
    g_clear_pointer(&index->joins, g_hash_table_unref);
    g_datalist_clear(&index->tables);
    g_ptr_array_unref(index->directories);
    g_hash_table_unref(index->exception_sets);
    g_array_unref(index->units);
    g_hash_table_unref(index->line_set);
    g_ptr_array_unref(index->lines);
    g_ptr_array_unref(index->system_files);
    g_ptr_array_unref(index->files);
    g_ptr_array_unref(index->nodes);
    g_hash_table_unref(index->by_spelling);
    g_hash_table_unref(index->system_by_path);
    g_hash_table_unref(index->by_path);
    g_string_chunk_free(index->strings);
    g_free(index);
}

const char *intern(inclmap_index *index, const char *text)
{
    return text && *text ? g_string_chunk_insert_const(index->strings, text) : NULL;
}

char *tidy_path(const char *path)
{
    GString *tidy = g_string_new(*path == '/' ? "/" : "");
    size_t fixed = tidy->len; /* the root, or leading `..` parts */
    for (size_t length; *path; path += length + (path[length] == '/')) {
        length = strcspn(path, "/");
        bool up = length == 2 && path[0] == '.' && path[1] == '.';
        if (length == 0 || (length == 1 && *path == '.'))
            continue;
        if (up && tidy->len > fixed) {
            const char *slash = strrchr(tidy->str + fixed, '/');
            g_string_truncate(tidy, slash ? (size_t)(slash - tidy->str) : fixed);
            continue;
        }
        if (tidy->len && tidy->str[tidy->len - 1] != '/')
            g_string_append_c(tidy, '/');
        g_string_append_len(tidy, path, (gssize)length);
        if (up)
            fixed = tidy->len;
    }
    return g_string_free(tidy, false);
}

bool check_name(const char *name, char **error)
{
    if (!name || !*name)
        return fail(error, "empty file name");
    if (strlen(name) > MAX_PATH_BYTES)
        return fail(error, "path longer than the limit of %d bytes", MAX_PATH_BYTES);
    return true;
}

static File *add_node(inclmap_index *index, GHashTable *table, const char *path)
{
    File *file = g_new(File, 1);
    *file = (File){intern(index, path), .id = index->nodes->len, .size = -1, .index = index};
    g_ptr_array_add(index->nodes, file);
    g_hash_table_insert(table, (char *)file->path, file);
    index->sealed = false;
    return file;
}

File *index_leaf(inclmap_index *index, const char *spelling)
{
    File *leaf = g_hash_table_lookup(index->by_spelling, spelling);
    if (leaf)
        return leaf;
    leaf = add_node(index, index->by_spelling, spelling);
    leaf->unresolved = true;
    leaf->link = LINK_NONE;
    return leaf;
}

static File *look_up(GHashTable *table, const char *path)
{
    if (!path)
        return NULL;
    File *file = g_hash_table_lookup(table, path);
    if (file)
        return file;
    g_autofree char *tidy = tidy_path(path);
    return g_hash_table_lookup(table, tidy);
}

File *index_lookup(inclmap_index *index, const char *path)
{
    return look_up(index->by_path, path);
}

File *index_lookup_any(inclmap_index *index, const char *path)
{
    File *file = index_lookup(index, path);
    return file ? file : look_up(index->system_by_path, path);
}

static File *find_or_add(inclmap_index *index, GHashTable *table, GPtrArray *files,
                         const char *path, char **error)
{
    if (!check_name(path, error))
        return NULL;
    File *file = look_up(table, path);
    if (file)
        return file;
    g_autofree char *tidy = tidy_path(path);
    if (!check_name(tidy, error))
        return NULL;
    if (files->len == MAX_FILES) {
        set_error(error, "more files than the limit of %d", MAX_FILES);
        return NULL;
    }
    file = add_node(index, table, tidy);
    g_ptr_array_add(files, file);
    return file;
}

File *index_file(inclmap_index *index, const char *path, char **error)
{
    return find_or_add(index, index->by_path, index->files, path, error);
}

File *index_system_file(inclmap_index *index, const char *path, const char *name, char **error)
{
    File *file = find_or_add(index, index->system_by_path, index->system_files, path, error);
    if (!file)
        return NULL;
    file->system = true;
    file->link = LINK_NONE;
    if (name)
        file->label = intern(index, name);
    return file;
}

bool inclmap_index_add_file(inclmap_index *index, const char *path, char **error)
{
    return index_file(index, path, error) != NULL;
}

size_t inclmap_index_file_count(inclmap_index *index)
{
    return index->files->len;
}

static const char *path_at(inclmap_index *index, const GPtrArray *files, size_t position)
{
    index_seal(index);
    return position < files->len ? ((File *)files->pdata[position])->path : NULL;
}

const char *inclmap_index_file(inclmap_index *index, size_t position)
{
    return path_at(index, index->files, position);
}

const char *inclmap_index_system_file(inclmap_index *index, size_t position)
{
    return path_at(index, index->system_files, position);
}

const char *inclmap_index_find(inclmap_index *index, const char *path)
{
    const File *file = index_lookup(index, path);
    return file ? file->path : NULL;
}

bool inclmap_index_has_graph(inclmap_index *index, const char *root, inclmap_direction direction)
{
    index_seal(index);
    const File *file = index_lookup(index, root);
    if (!file || file->link != LINK_PAGE)
        return false;
    unsigned count;
    const Include *neighbours = file_neighbours(file, direction, &count);
    for (unsigned i = 0; i < count; i++)
        if (neighbours[i].file->link != LINK_HIDDEN)
            return true;
    return false;
}
