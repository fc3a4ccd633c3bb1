/*
 * The files of an overview's folded boxes, as HTML. A box links to an id inside closed <details>,
 * which browsers open on the way there, so no script is needed.
 */
#include <string.h>

#include "doxygen/names.h"
#include "index/text.h"
#include "overview.h"
#include "view/links.h"

static char *list_id(const View *view, const ViewNode *node)
{
    g_autofree char *name = map_name(view);
    return g_strdup_printf("%s-list%u", name, node->number);
}

void overview_link_lists(View *view)
{
    /* Doxygen shows an SVG picture in a frame, where a bare #id would mean the picture itself. */
    g_autofree char *page = view->options->map_style == MAP_DOXYGEN
                                ? page_url(view_node(view, 0)->file, &view->options->doxygen)
                                : NULL;
    for (unsigned i = 0; i < view->nodes->len; i++) {
        ViewNode *node = view_node(view, i);
        if (node->file)
            continue;
        g_autofree char *id = list_id(view, node);
        g_autofree char *url = g_strconcat(page ? page : "", "#", id, NULL);
        node->link = (ViewLink){true, view_text(view, url), NULL};
    }
}

/* Markdown, which a fragment may be pasted into, would end the HTML at a blank line. */
static void append_escaped(GString *html, const char *text)
{
    size_t plain = strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "$-./_");
    g_string_append_len(html, text, (gssize)plain);
    if (!text[plain])
        return;
    g_autofree char *valid = valid_text(text + plain);
    for (char *at = valid; *at; at++)
        if (g_ascii_iscntrl(*at))
            *at = ' ';
    g_autofree char *escaped = g_markup_escape_text(valid, -1);
    g_string_append(html, escaped);
}

static void append_file(GString *html, const View *view, const Reached *reached)
{
    g_autofree char *url = file_url(reached->file, view->options);
    g_string_append(html, url ? "<li><a href=\"" : "<li>");
    if (url) {
        append_escaped(html, url);
        g_string_append(html, "\">");
    }
    append_escaped(html, file_label(reached->file));
    g_string_append(html, url ? "</a>" : "");
    g_string_append(html, reached->depth == 1 ? " (direct)" : "");
    if (reached->flags & INCLUDE_NOT_FOUND)
        g_string_append(html, reached->flags & INCLUDE_AMBIGUOUS ? " (ambiguous)" : " (not found)");
    g_string_append(html, "</li>\n");
}

static int compare_places(const void *a, const void *b)
{
    const Reached *one = *(const Reached *const *)a, *other = *(const Reached *const *)b;
    if (one->node != other->node)
        return compare_unsigned(&one->node, &other->node);
    return strcmp(file_label(one->file), file_label(other->file));
}

/* The list can take the focus, so that Tab goes on into it even from a picture in a frame. */
static void append_list(GString *html, const View *view, const ViewNode *node,
                        const Reached *const *files)
{
    g_autofree char *title = node_alt(node), *id = list_id(view, node);
    append_escaped(g_string_append(html, "<details><summary>"), title);
    g_string_append_printf(html,
                           "</summary>\n<ul id=\"%s\" tabindex=\"-1\" "
                           "style=\"scroll-margin-top:6em;overflow-wrap:anywhere\">\n",
                           id);
    for (unsigned i = 0; i < node->count; i++)
        append_file(html, view, files[i]);
    g_string_append(html, "</ul></details>\n");
}

static void append_lists(GString *html, const View *view)
{
    g_autoptr(GPtrArray) folded = g_ptr_array_new();
    for (unsigned i = 0; i < view->reach->count; i++)
        if (!view_node(view, view->reach->files[i].node)->file)
            g_ptr_array_add(folded, &view->reach->files[i]);
    if (!folded->len)
        return;
    g_ptr_array_sort(folded, compare_places);
    g_string_append(html, "<details class=\"inclmap-lists\"><summary>Folded files</summary>\n");
    const Reached *const *files = (const Reached *const *)folded->pdata;
    for (unsigned i = 0; i < folded->len; i += view_node(view, files[i]->node)->count)
        append_list(html, view, view_node(view, files[i]->node), &files[i]);
    g_string_append(html, "</details>\n");
}

const char *overview_lists(const View *view)
{
    if (!view->reach->lists) {
        GString *html = g_string_new(NULL);
        append_lists(html, view);
        view->reach->lists = g_string_free(html, false);
    }
    return view->reach->lists;
}
