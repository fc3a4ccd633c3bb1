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

/* A page's text, with marks where its pictures go, and those of its graphs that are made yet. */
typedef struct {
    GString *html;
    inclmap_graph *graphs[PICTURES];
} PageDraft;

static void draft_clear(PageDraft *draft)
{
    if (draft->html)
        g_string_free(draft->html, true);
    for (unsigned i = 0; i < PICTURES; i++)
        inclmap_graph_free(draft->graphs[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PageDraft, draft_clear)

/* The text of a file's page needs no graph, which is what makes a rerun quick. */
static bool begin_draft(PageDraft *draft, const Page *page, char **error)
{
    const Site *site = page->site;
    bool is_index = page->folder && !*page->folder->path;
    const SiteFolder *folders[PICTURES] = {page->folder, is_index ? site->main_folder : NULL};
    for (unsigned i = 0; i < PICTURES; i++)
        if (folders[i] && !(draft->graphs[i] = folder_graph(site, folders[i], i, error)))
            return false;
    draft->html = is_index       ? index_page(site, draft->graphs)
                  : page->folder ? folder_page(site, page->folder, draft->graphs[0])
                                 : file_page(site, page->file);
    return true;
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

/* Replace the mark of @picture, if the page has it. One box alone is no picture. */
static bool draw(Batch *batch, const Job *job, PageDraft *draft, unsigned picture, char **error)
{
    const Page *page = job->data;
    inclmap_graph **graph = &draft->graphs[picture];
    if (!strstr(draft->html->str, PICTURE_MARK(picture)))
        return true;
    if (!*graph && !(*graph = file_graph(page->site, page->file, picture, error)))
        return false;
    g_autoptr(GString) figure = g_string_new(NULL);
    if (inclmap_graph_node_count(*graph) > 1) {
        g_autoptr(GPtrArray) results = batch_draw(batch, job, inclmap_graph_dot(*graph), error);
        if (!results)
            return false;
        put_figure(figure, g_bytes_get_data(results->pdata[0], NULL));
    }
    g_string_replace(draft->html, PICTURE_MARK(picture), figure->str, 1);
    return true;
}

/* A digest of all that the page is made from, without drawing; false if the fonts are unknown. */
static bool page_key(Batch *batch, const Page *page, const PageDraft *draft, Digest *key)
{
    if (!batch_key(batch, page->characters, key))
        return false;
    guint64 hash = page->folder ? 0 : surroundings_hash(page->site->surroundings, page->file);
    g_autofree char *digits = g_strdup_printf("%" G_GUINT64_FORMAT, hash);
    *key = digest_strings(key->hex, page->key, draft->html->str, digits, NULL);
    for (unsigned i = 0; i < PICTURES && draft->graphs[i]; i++)
        *key = digest_strings(key->hex, inclmap_graph_dot(draft->graphs[i]), NULL);
    return true;
}

static JobResult update_page(Batch *batch, const Job *job, const char *dot G_GNUC_UNUSED,
                             char **error)
{
    const Page *page = job->data;
    const Site *site = page->site;
    g_auto(PageDraft) draft = {0};
    if (!begin_draft(&draft, page, error))
        return JOB_FAILED;
    Digest digest;
    const char *key = page_key(batch, page, &draft, &digest) ? digest.hex : NULL;
    FolderFile file = {job->outputs[0].path, "text", NULL};
    if (folder_is_current(site->output, &(FolderSet){job->name, key, .files = &file, .count = 1}))
        return JOB_CURRENT;

    for (unsigned i = 0; i < PICTURES; i++)
        if (!draw(batch, job, &draft, i, error))
            return JOB_FAILED;
    unsigned before = folder_changes(site->output);
    if (!store(site, file.path, key, draft.html, error))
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
    g_auto(PageDraft) draft = {0};
    if (!begin_draft(&draft, page, error))
        return false;
    g_autofree char *path = page_path(page);
    for (unsigned i = 0; i < PICTURES; i++)
        g_string_replace(draft.html, PICTURE_MARK(i), "<p>This graph could not be drawn.</p>\n", 1);
    return store(page->site, path, NULL, draft.html, error);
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
