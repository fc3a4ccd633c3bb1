#include "tags.h"

#include <string.h>

#include "doxygen/xml.h"

/* A TAGFILES entry is FILE or FILE=DESTINATION. */
static char *entry_file(const char *entry)
{
    return g_strstrip(g_strndup(entry, strcspn(entry, "=")));
}

static const char *skip_dots(const char *path)
{
    while (g_str_has_prefix(path, "./") || g_str_has_prefix(path, "../"))
        path = strchr(path, '/') + 1;
    return path;
}

/* Whether the last parts of @path are those of @tail. */
static bool ends_with_parts(const char *path, const char *tail)
{
    tail = skip_dots(tail);
    size_t before = strlen(path) - strlen(tail);
    return g_str_has_suffix(path, tail) && (!before || path[before - 1] == '/');
}

static char *destination_url(const External *external, const inclmap_doxyfile *doxyfile)
{
    g_autofree char *destination = NULL;
    size_t best = 0;
    for (const char *const *entry = doxyfile ? inclmap_doxyfile_values(doxyfile, "TAGFILES") : NULL;
         entry && *entry; entry++) {
        g_autofree char *file = entry_file(*entry);
        const char *sign = strchr(*entry, '=');
        if (sign && strlen(file) > best && ends_with_parts(external->tag_file, file)) {
            best = strlen(file);
            g_free(destination);
            destination = g_strstrip(g_strdup(sign + 1));
        }
    }
    return g_build_path("/", destination ? destination : "", external->page, NULL);
}

/* Only the tag file's base name is kept, so that no output depends on where it lies. */
File *index_external(inclmap_index *index, const External *external,
                     const inclmap_doxyfile *doxyfile, char **error)
{
    g_autofree char *tag = g_path_get_basename(external->tag_file);
    g_autofree char *path = g_strconcat(tag, "$", external->page, NULL);
    File *file = index_lookup(index, path);
    if (file)
        return file;
    g_autofree char *url = destination_url(external, doxyfile);
    g_autofree char *name = g_path_get_basename(external->name);
    bool added = inclmap_index_set(index, path, "link", "none", error) &&
                 inclmap_index_set(index, path, "page", path, error) &&
                 inclmap_index_set(index, path, "url", url, error) &&
                 inclmap_index_set(index, path, "label", name, error);
    return added ? index_lookup(index, path) : NULL;
}

typedef struct {
    GStringChunk *strings;
    GHashTable *by_name; /* a base name to a GArray of External, each named by its whole path */
    const char *tag_file;
    bool in_file;
    const char *name, *folder, *page; /* of the compound being read */
} Tags;

static bool open_element(Xml *xml, const char *name G_GNUC_UNUSED, unsigned depth, void *data)
{
    Tags *tags = data;
    if (depth == 2) {
        tags->in_file = g_strcmp0(xml_attribute(xml, "kind"), "file") == 0;
        tags->name = tags->folder = tags->page = "";
    }
    return depth == 3 && tags->in_file;
}

static void add_entry(Tags *tags)
{
    g_autofree char *path = g_build_path("/", tags->folder, tags->name, NULL);
    /* Before 1.8.18, Doxygen left the extension out. */
    g_autofree char *page = g_strconcat(tags->page, strchr(tags->page, '.') ? "" : ".html", NULL);
    External external = {tags->tag_file, g_string_chunk_insert(tags->strings, page),
                         g_string_chunk_insert(tags->strings, path)};
    g_autofree char *base = g_path_get_basename(path);
    GArray *namesakes = g_hash_table_lookup(tags->by_name, base);
    if (!namesakes) {
        namesakes = g_array_new(false, false, sizeof(External));
        g_hash_table_insert(tags->by_name, g_steal_pointer(&base), namesakes);
    }
    g_array_append_val(namesakes, external);
}

static void close_element(Xml *xml G_GNUC_UNUSED, const char *name, unsigned depth, GString *text,
                          void *data)
{
    Tags *tags = data;
    const char **field = g_str_equal(name, "name")       ? &tags->name
                         : g_str_equal(name, "path")     ? &tags->folder
                         : g_str_equal(name, "filename") ? &tags->page
                                                         : NULL;
    if (depth == 3 && text && field)
        *field = g_strstrip(g_string_chunk_insert(tags->strings, text->str));
    if (depth == 2 && *tags->name && *tags->page)
        add_entry(tags);
}

static const External *find_entry(const Tags *tags, const char *spelling)
{
    const GArray *namesakes = g_hash_table_lookup(tags->by_name, base_name(spelling));
    const External *found = NULL;
    for (unsigned i = 0; namesakes && i < namesakes->len; i++) {
        const External *external = &g_array_index(namesakes, External, i);
        if (!ends_with_parts(external->name, spelling))
            continue;
        if (found)
            return NULL;
        found = external;
    }
    return found;
}

static bool link_includes(inclmap_index *index, File *file, const Tags *tags,
                          const inclmap_doxyfile *doxyfile, char **error)
{
    for (unsigned i = 0; file->lines && i < file->lines->len; i++) {
        IncludeLine *line = file->lines->pdata[i];
        bool unlinked =
            !(line->flags & INCLUDE_UNDRAWN) && line->to->link == LINK_NONE && !line->to->url;
        const External *external = unlinked ? find_entry(tags, line->spelling) : NULL;
        if (!external)
            continue;
        File *target = index_external(index, external, doxyfile, error);
        if (!target)
            return false;
        index_redirect(index, line, target);
    }
    return true;
}

bool index_link_tags(inclmap_index *index, const inclmap_doxyfile *doxyfile, char **error)
{
    static const XmlHandler handler = {"tagfile", open_element, close_element};
    g_autoptr(GStringChunk) strings = g_string_chunk_new(1 << 12);
    g_autoptr(GHashTable) by_name =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    Tags tags = {.strings = strings, .by_name = by_name};
    for (const char *const *entry = inclmap_doxyfile_values(doxyfile, "TAGFILES"); *entry;
         entry++) {
        g_autofree char *file = entry_file(*entry);
        g_autofree char *path = inclmap_doxyfile_path(doxyfile, file);
        tags.tag_file = g_string_chunk_insert(strings, path);
        /* Doxygen passes over a tag file that is not there, and so its pages lack the links too. */
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && !xml_read(path, &handler, &tags, error))
            return false;
    }
    for (unsigned i = 0; g_hash_table_size(by_name) && i < index->files->len; i++)
        if (!link_includes(index, index->files->pdata[i], &tags, doxyfile, error))
            return false;
    return true;
}
