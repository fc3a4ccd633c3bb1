/* A file's page: its two pictures, and the same facts as lists of links. */
#include <string.h>

#include "html.h"
#include "store/digest.h"

/* A group's further files are left to the pages of the nearer ones, to keep pages small. */
enum { MOST_MEMBERS = 300 };

typedef struct {
    const Site *site;
    GString *html;
    inclmap_direction way;
    inclmap_reached *files; /* the root first */
    size_t count;
    GPtrArray *groups; /* by node number: its title, or NULL for a single file */
} Section;

static void put_notes(GString *html, const inclmap_reached *file)
{
    if (file->kind == INCLMAP_MISSING)
        put(html, " <em>not found</em>");
    if (file->kind == INCLMAP_AMBIGUOUS)
        put(html, " <em>ambiguous</em>");
    if (file->imported)
        put(html, " <em>import</em>");
    if (file->condition)
        put(html, " <em>if %s</em>", file->condition);
    if (file->undecided)
        put(html, " <em>undecided</em>");
    if (file->in_cycle)
        put(html, " <em class=\"cycle\">in a cycle</em>");
}

static void put_name(const Section *section, const inclmap_reached *file)
{
    if (file->kind == INCLMAP_FILE)
        put_file(section->html, section->site, file->path, "");
    else
        put(section->html, "%s", file->path);
    put_notes(section->html, file);
}

/* The files between the root and @file, in the order in which they include each other. */
static void put_via(const Section *section, const inclmap_reached *file, const char *words)
{
    size_t count = file->depth - 1;
    if (!count)
        return;
    g_autofree const char **paths = g_new0(const char *, count);
    for (size_t i = 0; i < count; i++) {
        file = &section->files[file->parent];
        paths[section->way == INCLMAP_INCLUDES ? count - 1 - i : i] = file->path;
    }
    put(section->html, " <small>%s <span class=\"via\">", words);
    put_chain(section->html, section->site, paths, count, "");
    put(section->html, "</span></small>");
}

static bool is_grouped(const Section *section, const inclmap_reached *file)
{
    return section->groups->pdata[file->node] != NULL;
}

/* The entry that a node of the picture stands for has that node's number in its id. */
static void put_entry(const Section *section, const inclmap_reached *file)
{
    if (is_grouped(section, file))
        put(section->html, "<li>");
    else
        put(section->html, "<li id=\"%s-%zu\">", way_names[section->way], file->node);
    put_name(section, file);
    put_via(section, file, "through");
    put(section->html, "</li>\n");
}

static void put_single_files(const Section *section, size_t direct)
{
    put(section->html, "<h3>Directly</h3>\n<ul class=\"columns\">\n");
    for (size_t i = 1; i <= direct; i++)
        put_entry(section, &section->files[i]);
    put(section->html, "</ul>\n");
    if (direct + 1 == section->count)
        return;
    put(section->html, "<h3>The rest of the picture</h3>\n");
    size_t others = 0;
    for (size_t i = direct + 1; i < section->count; i++)
        others += !is_grouped(section, &section->files[i]);
    if (!others)
        return;
    put(section->html, "<details><summary>%zu %s, through others</summary>\n<ul>\n", others,
        others == 1 ? "file" : "files");
    for (size_t i = direct + 1; i < section->count; i++)
        if (!is_grouped(section, &section->files[i]))
            put_entry(section, &section->files[i]);
    put(section->html, "</ul></details>\n");
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp((*(const inclmap_reached *const *)a)->path,
                  (*(const inclmap_reached *const *)b)->path);
}

static void put_group(const Section *section, size_t node)
{
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    size_t further = 0;
    for (size_t i = 1; i < section->count; i++)
        if (section->files[i].node == node && members->len < MOST_MEMBERS)
            g_ptr_array_add(members, &section->files[i]);
        else
            further += section->files[i].node == node;
    put(section->html, "<details><summary>%s</summary>\n<div id=\"%s-%zu\"><p>The nearest is <b>",
        (const char *)section->groups->pdata[node], way_names[section->way], node);
    put_name(section, members->pdata[0]);
    put(section->html, "</b>");
    put_via(section, members->pdata[0], "through");
    put(section->html, "</p>\n<ul class=\"columns\">\n");
    g_ptr_array_sort(members, compare_paths);
    for (unsigned i = 0; i < members->len; i++) {
        put(section->html, "<li>");
        put_name(section, members->pdata[i]);
        put(section->html, "</li>\n");
    }
    put(section->html, "</ul>\n");
    if (further)
        put(section->html, "<p>The files listed on this page lead to the other %zu.</p>\n",
            further);
    put(section->html, "</div></details>\n");
}

/* The library's fragment, with the dark picture as an alternative. */
static char *make_figure(const Section *section, const SiteFile *file)
{
    g_autofree char *map_path = site_graph_path(file, section->way, "map");
    g_autofree char *png_path = site_graph_path(file, section->way, "png");
    g_autofree char *dark_path = site_graph_path(file, section->way, "dark.png");
    g_autoptr(GBytes) map = folder_read(section->site->folder, map_path);
    g_autoptr(GBytes) png = folder_read(section->site->folder, png_path);
    if (!map || !png)
        return NULL;
    g_autofree char *alt = g_strdup_printf(
        "Graph of the files that %s. The lists below say the same.",
        section->way == INCLMAP_INCLUDES ? "this file includes" : "include this file");
    /* The query keeps a browser from pairing a new map with the old picture in its cache. */
    Digest digest = digest_bytes(map);
    g_autofree char *png_url = g_strdup_printf("%s?%.8s", strchr(png_path, '/') + 1, digest.hex);
    g_autofree char *fragment =
        inclmap_fragment(g_bytes_get_data(map, NULL), g_bytes_get_data(png, NULL),
                         g_bytes_get_size(png), png_url, alt, NULL);
    if (!fragment)
        return NULL;
    g_autofree char *picture = g_strdup_printf(
        "<picture><source media=\"(prefers-color-scheme: dark)\" srcset=\"%s?%.8s\"><img ",
        strchr(dark_path, '/') + 1, digest.hex);
    GString *figure = g_string_new(fragment);
    g_string_replace(figure, "<img ", picture, 1);
    g_string_replace(figure, "\n<map ", "</picture>\n<map ", 1);
    return g_string_free(figure, false);
}

static void put_figure(const Section *section, const Batch *batch, const SiteFile *file)
{
    unsigned job = file->ways[section->way].job;
    if (!job)
        return;
    g_autofree char *figure =
        batch_result(batch, job - 1) == JOB_FAILED ? NULL : make_figure(section, file);
    if (!figure) {
        put(section->html, "<p>This graph could not be drawn.</p>\n");
        return;
    }
    g_string_append(g_string_append(section->html, "<figure>"), figure);
    put(section->html, "<figcaption><a href=\"../index.html#key\">How to read this</a>"
                       "</figcaption></figure>\n");
}

static void put_section(const Section *section, const Batch *batch, const SiteFile *file)
{
    const Tally *tally = &file->ways[section->way];
    put(section->html, "<section id=\"%s\">\n<h2>%s</h2>\n", way_names[section->way],
        section->way == INCLMAP_INCLUDES ? "Includes" : "Included by");
    if (tally->total)
        put(section->html, "<p>%zu directly, %s%zu in all.</p>\n", tally->direct,
            tally->complete ? "" : "more than ", tally->total);
    else
        put(section->html, "<p>No other file.</p>\n");
    put_figure(section, batch, file);
    if (tally->total)
        put_single_files(section, tally->direct);
    for (size_t node = 0; node < section->groups->len; node++)
        if (section->groups->pdata[node])
            put_group(section, node);
    put(section->html, "</section>\n");
}

/* Read @graph into @section, whose arrays the caller frees, and @tally. */
static void read_graph(Section *section, const inclmap_graph *graph, Tally *tally)
{
    section->count = inclmap_graph_file_count(graph, &tally->complete);
    section->files = g_new0(inclmap_reached, section->count);
    section->groups = g_ptr_array_new_with_free_func(g_free);
    tally->total = section->count - 1;
    for (size_t i = 0; inclmap_graph_file(graph, i, &section->files[i]); i++) {
        tally->direct += section->files[i].depth == 1;
        while (section->groups->len <= section->files[i].node)
            g_ptr_array_add(section->groups, inclmap_graph_group(graph, section->groups->len));
    }
}

static void put_introduction(GString *html, const Site *site, const inclmap_reached *root)
{
    put_heading(html, root->path);
    if (root->tooltip)
        put(html, "<p>%s</p>\n", root->tooltip);
    if (root->in_cycle)
        put(html, "<p class=\"cycle\">This file is part of an "
                  "<a href=\"../index.html#cycles\">include cycle</a>.</p>\n");
    g_autofree char *url = site->source_links ? inclmap_file_url(site->project->index, root->path,
                                                                 site->project->options)
                                              : NULL;
    put(html, "<p class=\"jump\"><a href=\"#includes\">Includes</a> "
              "<a href=\"#included-by\">Included by</a>");
    if (url)
        put(html, " <a href=\"%s\">Source</a>", url);
    put(html, "</p>\n");
}

bool write_file_page(Site *site, const Batch *batch, SiteFile *file, char **error)
{
    g_autoptr(GString) html = page_open(site, file->path, "../");
    for (inclmap_direction way = INCLMAP_INCLUDES; way <= INCLMAP_INCLUDED_BY; way++) {
        inclmap_graph *graph =
            inclmap_graph_new(site->project->index, file->path, way, site->project->options, error);
        if (!graph)
            return false;
        Section section = {.site = site, .html = html, .way = way};
        read_graph(&section, graph, &file->ways[way]);
        inclmap_graph_free(graph);
        if (way == INCLMAP_INCLUDES)
            put_introduction(html, site, &section.files[0]);
        put_section(&section, batch, file);
        g_free(section.files);
        g_ptr_array_unref(section.groups);
    }
    g_autofree char *path = g_strdup_printf("files/%s.html", file->id);
    return site_store(site, path, page_close(g_steal_pointer(&html)), error);
}
