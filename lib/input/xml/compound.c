#include "compound.h"

#include <string.h>

#include <libxml/HTMLparser.h>

#include "doxygen/xml.h"

/* The depths of <compounddef>'s children, and of the <label> and <link> of a graph's nodes. */
enum { PART = 3, NODE_PART = 5 };

typedef struct {
    Compound *compound;
    Links *links;
    CompoundInclude include; /* the one being read */
    bool in_graph, in_brief;
    GString *label; /* of the node being read */
} Reader;

static const char *keep(const Reader *reader, const char *text)
{
    return text ? g_string_chunk_insert_const(reader->links->strings, text) : NULL;
}

static void read_link(Xml *xml, Reader *reader)
{
    const char *page = keep(reader, xml_attribute(xml, "refid"));
    const char *tag_file = keep(reader, xml_attribute(xml, "external"));
    if (!page)
        return;
    if (tag_file) {
        External external = {tag_file, page, keep(reader, reader->label->str)};
        g_hash_table_insert(reader->links->externals, (char *)external.name,
                            g_memdup2(&external, sizeof external));
    } else if (g_str_equal(page, reader->compound->refid)) {
        reader->compound->label = keep(reader, reader->label->str);
    } else {
        g_hash_table_add(reader->links->linked, (char *)page);
    }
}

static bool open_element(Xml *xml, const char *name, unsigned depth, void *data)
{
    Reader *reader = data;
    if (depth == NODE_PART && reader->in_graph && g_str_equal(name, "link"))
        read_link(xml, reader);
    if (depth != PART)
        return depth == NODE_PART && reader->in_graph && g_str_equal(name, "label");
    reader->in_graph = g_str_has_suffix(name, "incdepgraph");
    reader->in_brief = g_str_equal(name, "briefdescription");
    reader->compound->has_includers |= g_str_equal(name, "includedby");
    if (g_str_equal(name, "location"))
        reader->compound->path = keep(reader, xml_attribute(xml, "file"));
    if (!g_str_equal(name, "includes"))
        return reader->in_brief || g_str_equal(name, "compoundname");
    reader->include.refid = keep(reader, xml_attribute(xml, "refid"));
    reader->include.local = g_strcmp0(xml_attribute(xml, "local"), "yes") == 0;
    return true;
}

/* In a brief, an empty element stands for a character; most have the name of its HTML entity. */
static void append_symbol(GString *text, const char *name)
{
    static const char *const renamed[][2] = {
        {"nonbreakablespace", "nbsp"}, {"registered", "reg"}, {"trademark", "trade"}};
    for (size_t i = 0; i < G_N_ELEMENTS(renamed); i++)
        name = g_str_equal(name, renamed[i][0]) ? renamed[i][1] : name;
    g_autofree char *entity =
        g_strndup(name, strlen(name) - (g_str_has_suffix(name, "umlaut") ? strlen("aut") : 0));
    const htmlEntityDesc *known = htmlEntityLookup((const xmlChar *)entity);
    if (known)
        g_string_append_unichar(text, known->value);
}

static void close_in_brief(const char *name, GString *text)
{
    if (g_str_equal(name, "linebreak") || g_str_equal(name, "para"))
        g_string_append_c(text, ' ');
    else if (!g_str_equal(name, "image"))
        append_symbol(text, name);
}

static void close_element(Xml *xml G_GNUC_UNUSED, const char *name, unsigned depth, GString *text,
                          void *data)
{
    Reader *reader = data;
    if (!text)
        return;
    if (reader->in_brief && depth > PART) {
        close_in_brief(name, text);
    } else if (reader->in_brief) {
        g_autofree char *tooltip = inclmap_doxygen_tooltip(text->str);
        reader->compound->tooltip = keep(reader, tooltip);
    } else if (reader->in_graph) {
        g_string_assign(reader->label, text->str);
    } else if (g_str_equal(name, "includes")) {
        reader->include.spelling = keep(reader, text->str);
        g_array_append_val(reader->compound->includes, reader->include);
    } else {
        reader->compound->name = keep(reader, text->str);
    }
}

bool compound_read(Compound *compound, const char *path, Links *links, char **error)
{
    static const XmlHandler handler = {"doxygen", open_element, close_element};
    g_autoptr(GString) label = g_string_new(NULL);
    return xml_read(path, &handler, &(Reader){compound, links, .label = label}, error);
}
