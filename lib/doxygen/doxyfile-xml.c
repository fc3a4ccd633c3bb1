/* Doxyfile.xml, in which Doxygen 1.9.2 and later record the settings of a run. */
#include "doxyfile.h"
#include "xml.h"

typedef struct {
    inclmap_doxyfile *doxyfile;
    Setting *setting; /* the one being read, or NULL */
} Reader;

static bool open_element(Xml *xml, const char *name, unsigned depth, void *data)
{
    Reader *reader = data;
    if (depth == 1)
        reader->doxyfile->version = g_strdup(xml_attribute(xml, "version"));
    if (depth == 2) {
        const char *id = xml_attribute(xml, "id");
        reader->setting = id ? doxyfile_setting(reader->doxyfile, id) : NULL;
    }
    return depth == 3 && g_str_equal(name, "value");
}

static void close_element(Xml *xml G_GNUC_UNUSED, const char *name G_GNUC_UNUSED, unsigned depth,
                          GString *text, void *data)
{
    Setting *setting = ((Reader *)data)->setting;
    if (depth != 3 || !text || !setting)
        return;
    const char *quoted = text->str;
    g_free(setting->text);
    setting->text = doxyfile_unquote(&quoted, "");
    setting_take_word(setting, g_strdup(setting->text));
}

bool doxyfile_parse_xml(inclmap_doxyfile *doxyfile, const char *path, char **error)
{
    static const XmlHandler handler = {"doxyfile", open_element, close_element};
    return xml_read(path, &handler, &(Reader){doxyfile, NULL}, error);
}
