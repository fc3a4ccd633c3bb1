/* Filling the index and looking files up in it. */
#include "index.h"

#include <string.h>

#include "error.h"

const char *const link_names[] = {"page", "source", "none", "hidden"};

static void file_free(void *data)
{
    File *file = data;
    g_clear_pointer(&file->includes, g_array_unref);
    g_clear_pointer(&file->includers, g_array_unref);
    g_free(file);
}

inclmap_index *inclmap_index_new(void)
{
    inclmap_index *index = g_new0(inclmap_index, 1);
    index->strings = g_string_chunk_new(1 << 16);
    index->by_path = g_hash_table_new(g_str_hash, g_str_equal);
    index->by_spelling = g_hash_table_new(g_str_hash, g_str_equal);
    index->nodes = g_ptr_array_new_with_free_func(file_free);
    index->files = g_ptr_array_new();
    return index;
}

void inclmap_index_free(inclmap_index *index)
{
    if (!index)
        return;
    g_hash_table_unref(index->by_path);
    g_hash_table_unref(index->by_spelling);
    g_ptr_array_unref(index->files);
    g_ptr_array_unref(index->nodes);
    g_string_chunk_free(index->strings);
    g_free(index);
}

static const char *intern(inclmap_index *index, const char *text)
{
    return text && *text ? g_string_chunk_insert_const(index->strings, text) : NULL;
}

/* @path without empty, `.` and `x/..` parts. Unlike GLib's, a relative path stays relative. */
static char *tidy_path(const char *path)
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

static bool check_name(const char *name, char **error)
{
    if (!name || !*name)
        return fail(error, "empty file name");
    if (strlen(name) > MAX_PATH_BYTES)
        return fail(error, "path longer than the limit of %d bytes", MAX_PATH_BYTES);
    return true;
}

static File *add_node(inclmap_index *index, GHashTable *table, const char *path)
{
    File *file = g_new0(File, 1);
    file->path = intern(index, path);
    file->id = index->nodes->len;
    g_ptr_array_add(index->nodes, file);
    g_hash_table_insert(table, (char *)file->path, file);
    index->sealed = false;
    return file;
}

File *index_lookup(inclmap_index *index, const char *path)
{
    if (!path)
        return NULL;
    File *file = g_hash_table_lookup(index->by_path, path);
    if (file)
        return file;
    g_autofree char *tidy = tidy_path(path);
    return g_hash_table_lookup(index->by_path, tidy);
}

File *index_file(inclmap_index *index, const char *path, char **error)
{
    if (!check_name(path, error))
        return NULL;
    File *file = index_lookup(index, path);
    if (file)
        return file;
    g_autofree char *tidy = tidy_path(path);
    if (!check_name(tidy, error))
        return NULL;
    if (index->files->len == MAX_FILES) {
        set_error(error, "more files than the limit of %d", MAX_FILES);
        return NULL;
    }
    file = add_node(index, index->by_path, tidy);
    g_ptr_array_add(index->files, file);
    return file;
}

bool index_include(inclmap_index *index, File *from, Include include, char **error)
{
    if (!check_name(include.spelling, error))
        return false;
    if (index->include_count == MAX_INCLUDES)
        return fail(error, "more includes than the limit of %d", MAX_INCLUDES);
    if (!include.file)
        include.file = g_hash_table_lookup(index->by_spelling, include.spelling);
    if (!include.file) {
        include.file = add_node(index, index->by_spelling, include.spelling);
        include.file->unresolved = true;
        include.file->link = LINK_NONE;
    }
    include.spelling = intern(index, include.spelling);
    include.condition = intern(index, include.condition);
    if (!from->includes)
        from->includes = g_array_new(false, false, sizeof(Include));
    g_array_append_val(from->includes, include);
    index->include_count++;
    index->sealed = false;
    return true;
}

void include_set_spelling(Include *include, char *text)
{
    size_t length = strlen(text);
    unsigned form = 0;
    if (length >= 2 && text[0] == '<' && text[length - 1] == '>')
        form = INCLUDE_ANGLE;
    else if (length >= 2 && text[0] == '"' && text[length - 1] == '"')
        form = INCLUDE_QUOTED;
    if (form)
        text[length - 1] = '\0';
    include->spelling = form ? text + 1 : text;
    include->flags |= form;
}

bool inclmap_index_add_file(inclmap_index *index, const char *path, char **error)
{
    return index_file(index, path, error) != NULL;
}

bool inclmap_index_add_include(inclmap_index *index, const char *from, const char *spelling,
                               const char *to, char **error)
{
    g_autofree char *text = g_strdup(spelling ? spelling : "");
    Include include = {0};
    include_set_spelling(&include, text);
    if (!check_name(from, error) || !check_name(include.spelling, error))
        return false;
    if (!to && !include.flags)
        to = text;
    if (to && !(include.file = index_file(index, to, error)))
        return false;
    File *file = index_file(index, from, error);
    return file && index_include(index, file, include, error);
}

static bool set_link(File *file, const char *value, char **error)
{
    for (Link link = 0; link <= LINK_HIDDEN; link++)
        if (g_strcmp0(value, link_names[link]) == 0) {
            file->link = link;
            return true;
        }
    return fail(error, "link must be page, source, none or hidden");
}

bool inclmap_index_set(inclmap_index *index, const char *path, const char *property,
                       const char *value, char **error)
{
    File *file = index_file(index, path, error);
    if (!file)
        return false;
    index->sealed = false;
    if (g_str_equal(property, "link"))
        return set_link(file, value, error);
    const char **field = g_str_equal(property, "tooltip") ? &file->tooltip
                         : g_str_equal(property, "label") ? &file->label
                         : g_str_equal(property, "page")  ? &file->page
                         : g_str_equal(property, "url")   ? &file->url
                                                          : NULL;
    if (!field)
        return fail(error, "unknown property '%s'", property);
    if (field != &file->tooltip && value && *value && !check_name(value, error))
        return false;
    *field = intern(index, value);
    return true;
}

size_t inclmap_index_file_count(inclmap_index *index)
{
    return index->files->len;
}

const char *inclmap_index_file(inclmap_index *index, size_t position)
{
    index_seal(index);
    return position < index->files->len ? ((File *)index->files->pdata[position])->path : NULL;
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
