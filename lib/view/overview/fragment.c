/* A picture and its map, ready to paste into a page. */
#include <string.h>

#include "index/error.h"
#include "index/text.h"
#include "overview.h"
#include "plugin/png-header.h"
#include "view/graph.h"

char *inclmap_fragment(const char *map, const char *png, size_t png_size, const char *png_url,
                       const char *alt, char **error)
{
    PngSize size;
    if (!png_read_header(png, png_size, &size)) {
        set_error(error, "%s: not a PNG picture", png_url);
        return NULL;
    }
    const char *name = g_str_has_prefix(map, "<map ") ? strstr(map, " name=\"") : NULL;
    if (!name) {
        set_error(error, "%s: its map has no name", png_url);
        return NULL;
    }
    name += strlen(" name=\"");

    g_autofree char *url = valid_text(png_url);
    g_autofree char *text = valid_text(alt);
    /* Themes shrink pictures to the column, which would move the boxes from under their areas. */
    g_autofree char *image = g_markup_printf_escaped(
        "<img src=\"%s\" width=\"%u\" height=\"%u\" alt=\"%s\" "
        "style=\"max-width:none!important;width:%upx!important;height:%upx!important\"",
        url, size.width, size.height, text, size.width, size.height);
    return g_strdup_printf("<div class=\"inclmap\" style=\"overflow-x:auto\">"
                           "%s usemap=\"#%.*s\">\n%s</div>\n",
                           image, (int)strcspn(name, "\""), name, map);
}

char *inclmap_graph_caption(const inclmap_graph *graph)
{
    GString *html = g_string_new(NULL);
    if (graph->view->kind == VIEW_OVERVIEW) {
        overview_append_key(html, graph->view);
        g_string_append(html, overview_lists(graph->view));
    }
    return g_string_free(html, false);
}
