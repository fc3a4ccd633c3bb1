/* The properties of a file, by name. Changing one never undoes the seal. */
#include "error.h"
#include "parts.h"
#include "text.h"

const char *const link_names[] = {"page", "source", "none", "hidden"};

void file_set_link(File *file, Link link)
{
    if ((file->link == LINK_NONE) != (link == LINK_NONE))
        file->index->named = false;
    if (file->link != link)
        g_datalist_clear(&file->index->tables);
    file->link = link;
}

static bool set_link(File *file, const char *value, char **error)
{
    for (Link link = 0; link <= LINK_HIDDEN; link++)
        if (g_strcmp0(value, link_names[link]) == 0) {
            file_set_link(file, link);
            return true;
        }
    return fail(error, "link must be page, source, none or hidden");
}

static const char **text_field(File *file, const char *property)
{
    return g_strcmp0(property, "tooltip") == 0 ? &file->tooltip
           : g_strcmp0(property, "label") == 0 ? &file->label
           : g_strcmp0(property, "page") == 0  ? &file->page
           : g_strcmp0(property, "url") == 0   ? &file->url
                                               : NULL;
}

bool inclmap_index_set(inclmap_index *index, const char *path, const char *property,
                       const char *value, char **error)
{
    File *file = index_file(index, path, error);
    if (!file)
        return false;
    if (g_str_equal(property, "link"))
        return set_link(file, value, error);
    const char **field = text_field(file, property);
    if (!field)
        return fail(error, "unknown property '%s'", property);
    if (field != &file->tooltip && value && *value && !check_name(value, error))
        return false;
    index->label_changes += field == &file->label;
    bool is_link = value && (field == &file->url || field == &file->page);
    g_autofree char *link = is_link ? safe_url(value) : NULL;
    *field = intern(index, is_link ? link : value);
    return true;
}

const char *inclmap_index_get(inclmap_index *index, const char *path, const char *property)
{
    File *file = index_lookup_any(index, path);
    if (!file)
        return NULL;
    const char **field = text_field(file, property);
    return field ? *field : g_strcmp0(property, "link") == 0 ? link_names[file->link] : NULL;
}

long long inclmap_index_file_size(inclmap_index *index, const char *path)
{
    const File *file = index_lookup_any(index, path);
    return file ? file->size : -1;
}
