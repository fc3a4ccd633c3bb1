/*
 * Any bytes as a site's file list, page, listing, map, SVG and PNG. A page that is accepted keeps
 * all that lies before and after a graph that is replaced.
 */
#include <stdint.h>
#include <string.h>

#include "commands/update/file-page.h"
#include "commands/update/include-list.h"
#include "commands/update/links.h"
#include "commands/update/listing.h"
#include "commands/update/png.h"
#include "commands/update/svg.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void patch(const FilePage *page, inclmap_direction way, const Figure *figure)
{
    Span old = page->sections[way].whole;
    size_t before = (size_t)((old.start ? old.start : page->place[way]) - page->text.start);
    size_t after = (size_t)(page->text.end - (old.start ? old.end : page->place[way]));
    g_autoptr(GBytes) bytes = file_page_with(page, way, figure);
    Span text = span_of_bytes(bytes);
    g_assert_true(g_bytes_get_size(bytes) >= before + after);
    g_assert_true(memcmp(text.start, page->text.start, before) == 0);
    g_assert_true(memcmp(text.end - after, page->text.end - after, after) == 0);
}

static void read_list(const FilePage *page)
{
    g_autoptr(GStringChunk) strings = g_string_chunk_new(1);
    g_autoptr(GArray) rows = include_list_parse(page->list, strings);
    g_autoptr(GString) list = g_string_new(NULL);
    for (unsigned i = 0; i < rows->len; i++)
        include_list_append(list, &g_array_index(rows, ListRow, i), (ListStyle){0});
    g_bytes_unref(file_page_with_list(page, list->str));
}

static void read_as_listing(Span text)
{
    g_autofree char *listed = listing_text(text);
    g_autofree char *source = span_copy(text);
    listing_compare(listed ? listed : "", source ? source : "");
}

static void read_as_page(Span text)
{
    SiteEntry entry = {.path = (char[]){"src/a.h"}, .page = (char[]){"a_8h"}};
    g_free(path_in_markup(text, entry.path));
    FilePage page;
    g_autofree char *error = NULL;
    if (!file_page_parse(&page, text, &entry, &error))
        return;
    read_list(&page);
    g_autofree char *brief = markup_text(page.brief);
    g_free(inclmap_doxygen_tooltip(brief));
    for (inclmap_direction way = INCLMAP_INCLUDES; way <= INCLMAP_INCLUDED_BY; way++) {
        g_autofree char *format = NULL;
        g_autofree char *graph = section_graph(&page.sections[way], &entry, &format);
        g_assert_true(!graph || is_site_name(graph));
        patch(&page, way, NULL);
        patch(&page, way,
              &(Figure){"Heading", "<img usemap=\"#a\"/>", "<area/>\n", false, "<p>Key</p>"});
        patch(&page, way, &(Figure){"Heading", "<iframe></iframe>", NULL, true, NULL});
    }
}

static void read_as_graph(Span text)
{
    LinkContext context = {"../../", inclmap_index_new(), false};
    inclmap_index_set(context.index, "x.tag$x.html", "url", "../x.html", NULL);
    g_free(links_resolve_map(text, &context));
    g_free(links_resolve_svg(text, &context));
    inclmap_index_free(context.index);
    g_bytes_unref(map_with_edges(text, text));
    g_free(svg_make_interactive(text, text, "dynsection-0", "a_org.svg"));
    png_is_whole(text);
    markup_is_whole(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Span text = {(const char *)data, (const char *)data + size};
    g_autofree char *error = NULL;
    g_autoptr(GPtrArray) entries = file_list_parse(text, ".html", &error);
    for (unsigned i = 0; entries && i < entries->len; i++)
        g_assert_true(is_site_name(((SiteEntry *)entries->pdata[i])->page));
    read_as_page(text);
    read_as_listing(text);
    read_as_graph(text);
    return 0;
}
