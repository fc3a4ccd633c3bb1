/* A picture and its map, ready to paste into a page. */
#include <string.h>

#include "inclmap.h"
#include "index/error.h"

/* Every PNG starts with these bytes, then its width and height. */
static const char png_start[16] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";

char *inclmap_fragment(const char *map, const char *png, size_t png_size, const char *png_url,
                       const char *alt, char **error)
{
    guint32 size[2];
    if (png_size < sizeof png_start + sizeof size ||
        memcmp(png, png_start, sizeof png_start) != 0) {
        set_error(error, "%s: not a PNG picture", png_url);
        return NULL;
    }
    memcpy(size, png + sizeof png_start, sizeof size);
    const char *name = g_str_has_prefix(map, "<map ") ? strstr(map, " name=\"") : NULL;
    if (!name) {
        set_error(error, "%s: its map has no name", png_url);
        return NULL;
    }
    name += strlen(" name=\"");

    g_autofree char *url = g_utf8_make_valid(png_url, -1);
    g_autofree char *text = g_utf8_make_valid(alt, -1);
    g_autofree char *image =
        g_markup_printf_escaped("<img src=\"%s\" width=\"%u\" height=\"%u\" alt=\"%s\"", url,
                                GUINT32_FROM_BE(size[0]), GUINT32_FROM_BE(size[1]), text);
    /* Themes shrink pictures to the column, which would move the boxes from under their areas. */
    return g_strdup_printf("<div class=\"inclmap\" style=\"overflow-x:auto\">"
                           "%s usemap=\"#%.*s\" style=\"max-width:none\">\n%s</div>\n",
                           image, (int)strcspn(name, "\""), name, map);
}
