/* Each page with pictures is one job: a worker makes its text, draws its graphs and stores it. */
#include <string.h>

#include "html.h"

/* A picture shrinks with the window to this percentage. Then its text would be too small. */
enum { SMALLEST_SCALE = 80 };

typedef struct {
    const Site *site;
    const char *key;          /* of what all pages are made from */
    const char *characters;   /* a graph that needs the same fonts as the site's */
    const SiteFolder *folder; /* or NULL, for the page of */
    unsigned file;
} Page;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(inclmap_graph, inclmap_graph_free)

char *record_name(const char *path)
{
    return g_strdelimit(g_strdup(path), "/", '-');
}

static bool store(const Site *site, const char *path, const char *key, const GString *text,
                  char **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text->str, text->len);
    g_autofree char *name = record_name(path);
    FolderFile file = {path, "text", bytes};
    return folder_store(site->output, &(FolderSet){name, key, .files = &file, .count = 1}, error);
}

bool site_store(Site *site, const char *path, GString *text, char **error)
{
    g_autoptr(GString) taken = text;
    g_hash_table_add(site->records, record_name(path));
    return store(site, path, NULL, taken, error);
}

static GString *page_text(const Page *page, const inclmap_graph *folder_graph)
{
    return !page->folder         ? file_page(page->site, page->file)
           : *page->folder->path ? folder_page(page->site, page->folder, folder_graph)
                                 : index_page(page->site, folder_graph);
}

static void put_figure(GString *html, const char *svg)
{
    const char *width = strstr(svg, " width=\"");
    size_t pixels = width ? g_ascii_strtoull(width + strlen(" width=\""), NULL, 10) : 0;
    put(html, "<figure style=\"--least:%upx\">", (unsigned)(pixels * SMALLEST_SCALE / 100));
    put(g_string_append(html, svg), "</figure>\n");
    if (strstr(svg, " class=\"cycle break\""))
        put(html, "<p><small>Purple folders depend on each other in a cycle. The red dashed arrows "
                  "are the lightest to remove.</small></p>\n");
}

/* Replace the mark of @way in @html by the picture of @graph. One box alone is no picture. */
static bool draw(Batch *batch, const Job *job, inclmap_graph *graph, inclmap_direction way,
                 GString *html, char **error)
{
    g_autoptr(GString) figure = g_string_new(NULL);
    if (inclmap_graph_node_count(graph) > 1) {
        g_autoptr(GPtrArray) results = batch_draw(batch, job, inclmap_graph_dot(graph), error);
        if (!results)
            return false;
        put_figure(figure, g_bytes_get_data(results->pdata[0], NULL));
    }
    g_string_replace(html, PICTURE_MARK(way), figure->str, 1);
    return true;
}

static bool draw_file(Batch *batch, const Job *job, GString *html, char **error)
{
    const Page *page = job->data;
    for (inclmap_direction way = INCLMAP_INCLUDES; way <= INCLMAP_INCLUDED_BY; way++) {
        if (!strstr(html->str, PICTURE_MARK(way)))
            continue;
        g_autoptr(inclmap_graph) graph = file_graph(page->site, page->file, way, error);
        if (!graph || !draw(batch, job, graph, way, html, error))
            return false;
    }
    return true;
}

/* A digest of all that the page is made from, without drawing; false if the fonts are unknown. */
static bool page_key(Batch *batch, const Page *page, const GString *html,
                     inclmap_graph *folder_graph, Digest *key)
{
    Digest drawing;
    if (!batch_key(batch, page->characters, &drawing))
        return false;
    g_autofree char *hash =
        folder_graph ? NULL
                     : g_strdup_printf("%" G_GUINT64_FORMAT,
                                       surroundings_hash(page->site->surroundings, page->file));
    *key = digest_strings(page->key, drawing.hex, html->str,
                          folder_graph ? inclmap_graph_dot(folder_graph) : hash, NULL);
    return true;
}

static JobResult update_page(Batch *batch, const Job *job, const char *dot G_GNUC_UNUSED,
                             char **error)
{
    const Page *page = job->data;
    const Site *site = page->site;
    g_autoptr(inclmap_graph) graph = NULL;
    if (page->folder && !(graph = folder_graph(site, page->folder, error)))
        return JOB_FAILED;
    g_autoptr(GString) html = page_text(page, graph);
    Digest digest;
    const char *key = page_key(batch, page, html, graph, &digest) ? digest.hex : NULL;
    FolderFile file = {job->outputs[0].path, "text", NULL};
    if (folder_is_current(site->output, &(FolderSet){job->name, key, .files = &file, .count = 1}))
        return JOB_CURRENT;

    unsigned before = folder_changes(site->output);
    bool drawn = graph ? draw(batch, job, graph, INCLMAP_INCLUDES, html, error)
                       : draw_file(batch, job, html, error);
    if (!drawn || !store(site, file.path, key, html, error))
        return JOB_FAILED;
    return folder_changes(site->output) != before ? JOB_CHANGED : JOB_CURRENT;
}

static char *page_path(const Page *page)
{
    if (page->folder)
        return folder_url(page->folder, "");
    return g_strdup_printf("files/%s.html", model_node(page->site->model, page->file)->id);
}

/* The lists need no Graphviz, so a page whose job failed still gets those. */
static bool write_undrawn(const Page *page, char **error)
{
    g_autoptr(inclmap_graph) graph = NULL;
    if (page->folder && !(graph = folder_graph(page->site, page->folder, error)))
        return false;
    g_autoptr(GString) html = page_text(page, graph);
    g_autofree char *path = page_path(page);
    for (inclmap_direction way = INCLMAP_INCLUDES; way <= INCLMAP_INCLUDED_BY; way++)
        g_string_replace(html, PICTURE_MARK(way), "<p>This graph could not be drawn.</p>\n", 1);
    return store(page->site, path, NULL, html, error);
}

static void add_job(Site *site, Batch *batch, Page *page)
{
    const SiteFolder *folder = page->folder;
    const Node *file = folder ? NULL : model_node(site->model, page->file);
    char *path = page_path(page);
    g_hash_table_add(site->records, record_name(path));
    batch_add(batch, (Job){record_name(path), .outputs = {{"svg-inline", path}}, .output_count = 1,
                           .title = file            ? file->path
                                    : *folder->path ? folder->path
                                                    : "the index",
                           .cost = 100 + MIN(file ? file->all[0] + file->all[1] : 100, 1000),
                           .data = page});
}

/* DOT text with the pictures' font and, once each, the characters beyond ASCII in their names. */
static char *graph_of_characters(const Model *model)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GString *dot = g_string_new("digraph { node [fontname=\"Helvetica\"]; a [label=\"a");
    for (unsigned i = 0; i < model->nodes->len; i++) {
        g_autofree char *name = g_utf8_make_valid(model_node(model, i)->name, -1);
        for (const char *at = name; *at; at = g_utf8_next_char(at))
            if (*at & 0x80 && g_hash_table_add(seen, GUINT_TO_POINTER(g_utf8_get_char(at))))
                g_string_append_unichar(dot, g_utf8_get_char(at));
    }
    return g_string_free(g_string_append(dot, "\"] }\n"), false);
}

/* The library makes tables for the first graph in each direction. Workers then share them. */
static void prepare_graphs(const Site *site)
{
    for (inclmap_direction way = INCLMAP_INCLUDES; way <= INCLMAP_INCLUDED_BY; way++)
        if (site->model->file_count)
            inclmap_graph_free(file_graph(site, 0, way, NULL));
}

bool write_pages(Site *site, Batch *batch, char **error)
{
    g_autofree char *options = inclmap_options_text(site->options);
    g_autofree char *characters = graph_of_characters(site->model);
    Digest key = digest_strings(PACKAGE_VERSION, options, NULL);
    unsigned files = site->model->file_count, count = files + site->folders->len;
    g_autofree Page *pages = g_new0(Page, count);
    for (unsigned i = 0; i < count; i++) {
        pages[i] = (Page){site, key.hex, characters,
                          i < files ? NULL : site->folders->pdata[i - files], i};
        add_job(site, batch, &pages[i]);
    }
    prepare_graphs(site);
    batch_set_noun(batch, "page");
    batch_run(batch, update_page);
    for (unsigned i = 0; i < count; i++)
        if (batch_result(batch, i) == JOB_FAILED && !write_undrawn(&pages[i], error))
            return false;
    return true;
}
