/* Which parts a file's page has, by the layout file. */
#include <string.h>

#include "doxyfile.h"
#include "xml.h"

typedef struct {
    const inclmap_doxyfile *doxyfile;
    const char *part;
    bool in_file, describes_files, visible;
} Layout;

/* The value is a word, or `$` and the name of a setting. */
static bool is_visible(const Layout *layout, const char *value)
{
    if (value && *value == '$')
        return inclmap_doxyfile_switch(layout->doxyfile, value + 1, true);
    return !value || (g_ascii_strcasecmp(value, "no") != 0 && strcmp(value, "0") != 0);
}

static bool open_element(Xml *xml, const char *name, unsigned depth, void *data)
{
    Layout *layout = data;
    if (depth == 2)
        layout->describes_files |= layout->in_file = g_str_equal(name, "file");
    if (depth == 3 && layout->in_file && g_str_equal(name, layout->part))
        layout->visible |= is_visible(layout, xml_attribute(xml, "visible"));
    return false;
}

bool inclmap_doxyfile_shows(const inclmap_doxyfile *doxyfile, const char *part, bool otherwise)
{
    static const XmlHandler handler = {"doxygenlayout", open_element, NULL};
    if (!doxyfile)
        return otherwise;
    const char *name = inclmap_doxyfile_text(doxyfile, "LAYOUT_FILE");
    g_autofree char *path =
        inclmap_doxyfile_path(doxyfile, name && *name ? name : "DoxygenLayout.xml");
    Layout layout = {doxyfile, .part = part};
    bool read =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) && xml_read(path, &handler, &layout, NULL);
    return read && layout.describes_files ? layout.visible : otherwise;
}
