#include "files.h"

#include <string.h>

#include "comments.h"
#include "doxygen/doxyfile.h"
#include "doxygen/options.h"

static void file_free(void *data)
{
    InputFile *file = data;
    if (!file)
        return;
    g_free(file->text);
    g_free(file->lexed.directives);
    g_clear_pointer(&file->marks, g_array_unref);
    g_ptr_array_unref(file->macros);
    g_ptr_array_unref(file->includes);
    g_free(file);
}

Files *files_new(const inclmap_doxyfile *doxyfile, unsigned version)
{
    Files *files = g_new(Files, 1);
    *files = (Files){
        doxyfile,
        version,
        g_string_chunk_new(1 << 16),
        g_ptr_array_new(),
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, file_free),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref),
        g_ptr_array_new_with_free_func(g_free)};
    if (inclmap_doxyfile_switch(doxyfile, "SEARCH_INCLUDES", true))
        for (const char *const *folder = inclmap_doxyfile_values(doxyfile, "INCLUDE_PATH"); *folder;
             folder++)
            g_ptr_array_add(files->include_path, inclmap_doxyfile_path(doxyfile, *folder));
    return files;
}

void files_free(Files *files)
{
    g_ptr_array_unref(files->include_path);
    g_hash_table_unref(files->by_name);
    g_hash_table_unref(files->by_path);
    g_ptr_array_unref(files->inputs);
    g_string_chunk_free(files->strings);
    g_free(files);
}

static InputFile *add_path(Files *files, const char *path, bool exists)
{
    char *kept = g_string_chunk_insert(files->strings, path);
    InputFile *file = exists ? g_new(InputFile, 1) : NULL;
    if (file)
        *file = (InputFile){kept, .macros = g_ptr_array_new(), .includes = g_ptr_array_new()};
    g_hash_table_insert(files->by_path, kept, file);
    return file;
}

static char *name_key(const Files *files, const char *path)
{
    const char *name = base_name(path);
    return inclmap_doxyfile_switch(files->doxyfile, "CASE_SENSE_NAMES", true)
               ? g_strdup(name)
               : g_ascii_strdown(name, -1);
}

void files_add(Files *files, const char *path, const char *text)
{
    if (g_hash_table_lookup(files->by_path, path))
        return;
    InputFile *file = add_path(files, path, true);
    file->input = true;
    file->text = g_strdup(text);
    g_ptr_array_add(files->inputs, file);
    g_autofree char *key = name_key(files, path);
    GPtrArray *namesakes = g_hash_table_lookup(files->by_name, key);
    if (!namesakes)
        g_hash_table_insert(files->by_name, g_steal_pointer(&key), namesakes = g_ptr_array_new());
    g_ptr_array_add(namesakes, file);
}

void files_load(Files *files, InputFile *file)
{
    if (file->loaded)
        return;
    g_autofree char *text = g_steal_pointer(&file->text);
    if (!text && !(text = inclmap_doxygen_source(file->path)))
        text = g_strdup("");
    file->loaded = true;
    file->marks = find_section_marks(text);
    file->lexed = lex(text, strlen(text), files->strings);
}

static InputFile *file_in(Files *files, const char *folder, const char *name)
{
    g_autofree char *path = g_canonicalize_filename(name, folder);
    void *file;
    if (g_hash_table_lookup_extended(files->by_path, path, NULL, &file))
        return file;
    return add_path(files, path, g_file_test(path, G_FILE_TEST_IS_REGULAR));
}

static InputFile *search_include_path(Files *files, const char *name)
{
    InputFile *file = NULL;
    for (unsigned i = 0; !file && i < files->include_path->len; i++)
        file = file_in(files, files->include_path->pdata[i], name);
    return file;
}

/* The folder of @path, with its slash and less STRIP_FROM_INC_PATH. */
static char *stripped_folder(const Files *files, const char *path)
{
    const char *rest =
        files->doxyfile ? doxyfile_strip(files->doxyfile, "STRIP_FROM_INC_PATH", path) : NULL;
    rest = rest ? rest : path;
    const char *slash = strrchr(rest, '/');
    return g_strndup(rest, slash ? (size_t)(slash + 1 - rest) : 0);
}

/* @path with slashes for backslashes, and without `.` or a `..` that can be undone. */
static char *clean_path(const char *path)
{
    static const char top[] = "/\n/\n/\n/\n/"; /* folders that no include can name */
    g_autofree char *slashed = g_strdelimit(g_strdup(path), "\\", '/');
    g_autofree char *whole = g_canonicalize_filename(slashed, top);
    return g_strdup(whole + (g_str_has_prefix(whole, top) ? strlen(top) : 0));
}

/* The only input with the base name of @written whose folders end as those of @written do. */
static InputFile *input_named(const Files *files, const char *written)
{
    g_autofree char *path = clean_path(written);
    g_autofree char *key = name_key(files, path);
    g_autofree char *folder = stripped_folder(files, path);
    const GPtrArray *namesakes = g_hash_table_lookup(files->by_name, key);
    InputFile *found = NULL;
    unsigned count = 0;
    for (unsigned i = 0; namesakes && i < namesakes->len; i++) {
        InputFile *file = namesakes->pdata[i];
        g_autofree char *own = stripped_folder(files, file->path);
        g_autofree char *whole = g_strndup(file->path, strlen(file->path) - strlen(key));
        if (files->version >= DOXYGEN_VERSION(1, 17, 0) && g_str_equal(own, folder))
            return file;
        if (g_str_has_suffix(namesakes->len == 1 ? whole : own, folder)) {
            found = file;
            count++;
        }
    }
    return count == 1 ? found : NULL;
}

Found files_find(Files *files, const InputFile *from, const char *name, bool quoted)
{
    g_autofree char *folder = g_path_get_dirname(from->path);
    InputFile *beside = file_in(files, folder, name);
    InputFile *file = beside ? beside : search_include_path(files, name);
    InputFile *linked = file ? (file->input ? file : NULL) : input_named(files, name);
    Found found = {file, linked, file};
    /* Older versions link <x.h> to the file beside the includer, but do not read it. */
    if (files->version < DOXYGEN_VERSION(1, 10, 0) && beside && !quoted)
        found.read = search_include_path(files, name);
    if (files->version >= DOXYGEN_VERSION(1, 11, 0) && !file && files->include_path->len)
        found.read = linked;
    return found;
}
