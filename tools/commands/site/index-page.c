/* The index: the folders, the heaviest files, the cycles and the key to the pictures. */
#include "html.h"

enum { TABLE_ROWS = 15, MOST_CYCLES = 50 };

/* Headers rank by their direct includers, and includers by all that they pull in. */
static size_t score(const SiteFile *file, inclmap_direction way)
{
    return way == INCLMAP_INCLUDES ? file->ways[way].total : file->ways[way].direct;
}

static int compare_scores(const void *a, const void *b, void *way)
{
    size_t one = score(*(const SiteFile *const *)a, *(inclmap_direction *)way);
    size_t other = score(*(const SiteFile *const *)b, *(inclmap_direction *)way);
    return (one < other) - (one > other);
}

static void put_ranking(GString *html, const Site *site, inclmap_direction way)
{
    g_autoptr(GPtrArray) ranked = g_ptr_array_new();
    for (size_t i = 0; i < site->file_count; i++)
        if (score(&site->files[i], way))
            g_ptr_array_add(ranked, &site->files[i]);
    if (!ranked->len)
        return;
    g_ptr_array_sort_with_data(ranked, compare_scores, &way);
    put(html,
        "<section id=\"%s\">\n<h2>%s</h2>\n<table>\n<thead><tr><th scope=\"col\">File</th>"
        "<th scope=\"col\">Directly</th><th scope=\"col\">In all</th></tr></thead>\n<tbody>\n",
        way_names[way], way == INCLMAP_INCLUDES ? "Pull in most" : "Most included");
    for (unsigned i = 0; i < MIN(ranked->len, TABLE_ROWS); i++) {
        const SiteFile *file = ranked->pdata[i];
        put(html, "<tr><td>");
        put_file(html, site, file->path, "files/");
        put(html, "</td><td>%zu</td><td>%zu%s</td></tr>\n", file->ways[way].direct,
            file->ways[way].total, file->ways[way].complete ? "" : "+");
    }
    put(html, "</tbody>\n</table>\n</section>\n");
}

static void put_cycles(GString *html, const Site *site)
{
    inclmap_chains *cycles = inclmap_index_cycles(site->project->index);
    put(html, "<section id=\"cycles\">\n<h2>Cycles</h2>\n");
    const char *const *chain;
    size_t count = 0;
    for (; (chain = inclmap_chains_get(cycles, count)) && count < MOST_CYCLES; count++) {
        g_string_append(html, count ? "<li>" : "<ul>\n<li>");
        put_chain(html, site, chain, g_strv_length((char **)chain), "files/");
        put(html, "</li>\n");
    }
    g_string_append(html, count ? "</ul>\n" : "<p>None.</p>\n");
    if (chain)
        put(html, "<p>There are more: <code>inclmap cycles</code> lists them.</p>\n");
    put(html, "</section>\n");
    inclmap_chains_free(cycles);
}

static const char key[] =
    "<section id=\"key\">\n<h2>How to read the pictures</h2>\n<dl>\n"
    "<dt><span class=\"box root\">file.h</span></dt><dd>The file whose page it is.</dd>\n"
    "<dt><span class=\"box direct\">near.h</span></dt><dd>A direct neighbour. Its own arrow is "
    "left out if a longer path implies it.</dd>\n"
    "<dt><span class=\"box\">far.h +3</span></dt><dd>A file reached through others. Three of its "
    "own neighbours are counted in the folded boxes.</dd>\n"
    "<dt><span class=\"box group\">src/ 12 files</span></dt><dd>Files folded into one box, which "
    "leads to their list. Only the main ways into it have arrows.</dd>\n"
    "<dt><span class=\"box system\">5 system headers</span></dt><dd>Headers from outside the "
    "project. The dotted arrow means directly or through other files.</dd>\n"
    "<dt><span class=\"box missing\">gone.h</span></dt><dd>An include that no file fits, or that "
    "several do.</dd>\n"
    "<dt><span class=\"box loop\">loop.h</span></dt><dd>Part of a cycle, as are the thick "
    "arrows; a folded box holds files that are.</dd>\n"
    "<dt>→</dt><dd>Points from a file to one that it includes. A dashed arrow depends on a "
    "condition, with ? if that is undecided. A hollow head is a C++20 import.</dd>\n"
    "</dl>\n</section>\n";

bool write_index(Site *site, char **error)
{
    g_autoptr(GString) html = page_open(site, site->title, "");
    put(html, "<h1>%s</h1>\n<section id=\"files\">\n<h2>%zu %s</h2>\n", site->title,
        site->file_count, site->file_count == 1 ? "file" : "files");
    if (!write_folder_pages(site, html, error))
        return false;
    put(html, "</section>\n<div class=\"pair\">\n");
    put_ranking(html, site, INCLMAP_INCLUDED_BY);
    put_ranking(html, site, INCLMAP_INCLUDES);
    put(html, "</div>\n");
    put_cycles(html, site);
    g_string_append(html, key);
    return site_store(site, "index.html", page_close(g_steal_pointer(&html)), error);
}
