/* A picture and its map, ready to paste into a page. */
#include <string.h>

#include "index/error.h"
#include "overview.h"
#include "view/graph.h"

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
    unsigned width = GUINT32_FROM_BE(size[0]), height = GUINT32_FROM_BE(size[1]);
    /* Themes shrink pictures to the column, which would move the boxes from under their areas. */
    g_autofree char *image = g_markup_printf_escaped(
        "<img src=\"%s\" width=\"%u\" height=\"%u\" alt=\"%s\" "
        "style=\"max-width:none!important;width:%upx!important;height:%upx!important\"",
        url, width, height, text, width, height);
    return g_strdup_printf("<div class=\"inclmap\" style=\"overflow-x:auto\">"
                           "%s usemap=\"#%.*s\">\n%s</div>\n",
                           image, (int)strcspn(name, "\""), name, map);
}

char *inclmap_graph_caption(const inclmap_graph *graph)
{
    GString *html = g_string_new(NULL);
    if (graph->view->kind == VIEW_OVERVIEW) {
        overview_append_key(html, graph->view);
        overview_append_lists(html, graph->view);
    }
    return g_string_free(html, false);
}
