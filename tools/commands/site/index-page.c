/* The index: the top folder, what costs and reaches most, the cycles and the key to the pictures.
 */
#include "html.h"
#include "tables.h"

enum { MOST_CYCLES = 5 };

static const char key[] =
    "<section id=\"key\">\n<h2>Key to the pictures</h2>\n<dl>\n"
    "<dt><span class=\"box root\">file.h</span></dt><dd>The file whose page it is.</dd>\n"
    "<dt><span class=\"box direct\">near.h</span></dt><dd>A direct neighbour. It may have no arrow "
    "of its own if a longer chain leads to it too.</dd>\n"
    "<dt><span class=\"box\">far.h +3</span></dt><dd>A file reached through others. Three of its "
    "own neighbours have no box of their own.</dd>\n"
    "<dt><span class=\"box folder\">src/ 12 files</span></dt><dd>A folder, or some of its files. "
    "Click it to list them.</dd>\n"
    "<dt><span class=\"box system\">stdio.h</span></dt><dd>From outside the project, or in a "
    "folder's picture, outside the folder.</dd>\n"
    "<dt><span class=\"box missing\">gone.h</span></dt><dd>An include that no file fits, or that "
    "several do.</dd>\n"
    "<dt><span class=\"box cycle\">loop.h</span></dt><dd>Part of a cycle. Between folders, the red "
    "dashed arrows are the lightest whose removal would end the cycles.</dd>\n"
    "<dt>→</dt><dd>Points to what is included. Between files, a dashed arrow depends on a "
    "condition, a dotted one may pass through others, and a hollow head is a C++20 import.</dd>\n"
    "</dl>\n</section>\n";

static void put_summary(GString *html, const Site *site, const inclmap_graph *graph)
{
    put(html, "<h1>%s</h1>\n<p>", site->title);
    put_count(html, site->model->file_count, "file");
    put(html, ".");
    if (inclmap_graph_edge_count(graph))
        put(html, " An arrow counts the includes from one folder to another: click it to list "
                  "them, or a folder to go into it.");
    put(html, "</p>\n");
}

static void put_some_cycles(GString *html, const Site *site)
{
    put(html, "<section id=\"cycles\">\n<h2>Cycles between files</h2>\n");
    if (site->cycles->len)
        put_cycles(html, site, site->cycles, MOST_CYCLES, "");
    else
        put(html, "<p>None.</p>\n");
    if (site->cycles->len > MOST_CYCLES)
        put(html, "<p><a href=\"cycles.html\">All %zu</a></p>\n", (size_t)site->cycles->len);
    put(html, "</section>\n");
}

GString *index_page(const Site *site, inclmap_graph *const graphs[PICTURES])
{
    GString *html = page_open(site, site->title, "", NULL);
    put_summary(html, site, graphs[0]);
    put_folder_picture(html, graphs[0], 0);
    if (graphs[1]) {
        g_autofree char *url = folder_url(site->main_folder, "");
        put(html, "<h2>Inside <a href=\"%s\">%s</a></h2>\n", url, site->main_folder->path);
        put_folder_picture(html, graphs[1], 1);
    }
    put_contents(html, site, site->folders->pdata[0]);
    if (site->cost) {
        put(html, "<h2>What the build reads</h2>\n");
        put_total(html, site);
        put_table_top(html, site, "includes");
    }
    put(html, "<div class=\"pair\">\n");
    put_table_top(html, site, "included");
    put_table_top(html, site, "including");
    put(html, "</div>\n");
    if (!site->model->units->len)
        put(html, "<p>The input does not say how each file is compiled, so the includes of all "
                  "configurations count together.</p>\n");
    put_some_cycles(html, site);
    return page_close(g_string_append(html, key));
}
