/* A folder of Doxygen's XML into the index. */
#include <string.h>

#include "compound.h"
#include "doxygen/doxyfile.h"
#include "doxygen/xml.h"
#include "index/error.h"

typedef struct {
    inclmap_index *index;
    inclmap_doxyfile *settings; /* of the run that wrote the XML, or NULL */
    GPtrArray *compounds;
    GHashTable *by_refid;
    Links links;
} Reader;

static void compound_free(void *data)
{
    g_array_unref(((Compound *)data)->includes);
    g_free(data);
}

/* A refid names a file to read and files to write, so it may not lead elsewhere. */
static bool stays_inside(const char *refid)
{
    return *refid && *refid != '/' && !g_str_has_prefix(refid, "../") && !strstr(refid, "/../");
}

static bool open_entry(Xml *xml, const char *name G_GNUC_UNUSED, unsigned depth, void *data)
{
    Reader *reader = data;
    if (depth != 2 || g_strcmp0(xml_attribute(xml, "kind"), "file") != 0)
        return false;
    const char *refid = xml_attribute(xml, "refid");
    if (!refid || !stays_inside(refid)) {
        xml_fail(xml, "refid '%s' does not name a file in this folder", refid ? refid : "");
    } else if (!g_hash_table_contains(reader->by_refid, refid)) {
        Compound *compound = g_new0(Compound, 1);
        compound->refid = g_string_chunk_insert_const(reader->links.strings, refid);
        compound->includes = g_array_new(false, false, sizeof(CompoundInclude));
        g_ptr_array_add(reader->compounds, compound);
        g_hash_table_insert(reader->by_refid, (char *)compound->refid, compound);
    }
    return false;
}

/* The XML does not say which files have pages, but other files' graphs link to what there is. */
static Link find_link(const Reader *reader, const Compound *compound)
{
    g_autofree char *listing = g_strconcat(compound->refid, "_source", NULL);
    if (g_hash_table_contains(reader->links.linked, compound->refid))
        return LINK_PAGE;
    if (g_hash_table_contains(reader->links.linked, listing))
        return LINK_SOURCE;
    bool in_a_graph = false;
    for (unsigned i = 0; i < compound->includes->len; i++) {
        const char *refid = g_array_index(compound->includes, CompoundInclude, i).refid;
        in_a_graph |= refid && !g_str_equal(refid, compound->refid);
    }
    if (!in_a_graph && !compound->has_includers)
        return LINK_PAGE;
    return reader->settings ? doxyfile_unlinked(reader->settings) : LINK_HIDDEN;
}

/* STRIP_FROM_PATH can give two files one path; the later is then known by a name of its own. */
static const char *free_path(const Reader *reader, const Compound *compound)
{
    const char *paths[] = {compound->path, compound->name};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        const File *file = index_lookup(reader->index, paths[i]);
        if (paths[i] && (!file || !file->page || g_str_equal(file->page, compound->refid)))
            return paths[i];
    }
    return compound->refid;
}

static bool add_file(const Reader *reader, Compound *compound, char **error)
{
    inclmap_index *index = reader->index;
    if (!compound->path)
        return fail(error, "has no <location>");
    if (!(compound->file = index_file(index, free_path(reader, compound), error)))
        return false;
    const char *path = compound->file->path;
    const char *label = compound->label ? compound->label : compound->path;
    file_set_link(compound->file, find_link(reader, compound));
    return inclmap_index_set(index, path, "page", compound->refid, error) &&
           inclmap_index_set(index, path, "tooltip", compound->tooltip, error) &&
           inclmap_index_set(index, path, "label", g_str_equal(label, path) ? NULL : label, error);
}

static bool add_includes(const Reader *reader, Compound *compound, char **error)
{
    for (unsigned i = 0; i < compound->includes->len; i++) {
        const CompoundInclude *from = &g_array_index(compound->includes, CompoundInclude, i);
        const Compound *to =
            from->refid ? g_hash_table_lookup(reader->by_refid, from->refid) : NULL;
        const External *external = g_hash_table_lookup(reader->links.externals, from->spelling);
        Include include = {to ? to->file : NULL, from->spelling,
                           .flags = from->local ? INCLUDE_QUOTED : INCLUDE_ANGLE};
        if (!to && external &&
            !(include.file = index_external(reader->index, external, reader->settings, error)))
            return false;
        if (!index_include(reader->index, compound->file, include, error))
            return false;
    }
    return true;
}

static bool read_folder(Reader *reader, const char *folder, char **error)
{
    static const XmlHandler handler = {"doxygenindex", open_entry, NULL};
    g_autofree char *index_path = g_build_filename(folder, "index.xml", NULL);
    if (!xml_read(index_path, &handler, reader, error))
        return false;
    for (unsigned i = 0; i < reader->compounds->len; i++) {
        Compound *compound = reader->compounds->pdata[i];
        g_autofree char *name = g_strconcat(compound->refid, ".xml", NULL);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!compound_read(compound, path, &reader->links, error))
            return false;
    }
    bool (*const steps[])(const Reader *, Compound *, char **) = {add_file, add_includes};
    for (size_t step = 0; step < G_N_ELEMENTS(steps); step++)
        for (unsigned i = 0; i < reader->compounds->len; i++) {
            Compound *compound = reader->compounds->pdata[i];
            g_autofree char *cause = NULL;
            if (!steps[step](reader, compound, &cause))
                return fail(error, "%s/%s.xml: %s", folder, compound->refid, cause);
        }
    return true;
}

bool inclmap_index_read_xml(inclmap_index *index, const char *folder, char **error)
{
    g_autofree char *path = g_build_filename(folder, INCLMAP_DOXYFILE_XML, NULL);
    g_autoptr(inclmap_doxyfile) settings = NULL;
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !(settings = inclmap_doxyfile_read(path, error)))
        return false;
    g_autoptr(GPtrArray) compounds = g_ptr_array_new_with_free_func(compound_free);
    g_autoptr(GHashTable) by_refid = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GStringChunk) strings = g_string_chunk_new(1 << 16);
    g_autoptr(GHashTable) linked = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) externals = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    Reader reader = {index, settings, compounds, by_refid, {strings, linked, externals}};
    return read_folder(&reader, folder, error);
}
