/* A page for each folder: its graph, and a way to every file that needs no JavaScript. */
#include <string.h>

#include "html.h"
#include "json.h"

/* A longer table of the top folder's own files starts folded, to keep the rest of the index near.
 */
enum { FEW_FILES = 20 };

enum { MAIN_PERCENT = 80 };

static void folder_free(void *data)
{
    SiteFolder *folder = data;
    g_free(folder->path);
    g_free(folder->id);
    g_ptr_array_unref(folder->children);
    g_free(folder);
}

static SiteFolder *add_folder(Site *site, const char *path, size_t length, unsigned first)
{
    SiteFolder *folder = g_new(SiteFolder, 1);
    *folder = (SiteFolder){g_strndup(path, length), NULL, first, first, g_ptr_array_new()};
    folder->id = page_id(folder->path);
    g_ptr_array_add(site->folders, folder);
    g_hash_table_insert(site->folder_by_path, folder->path, folder);
    return folder;
}

static void find_children(Site *site, SiteFolder *folder)
{
    size_t length = strlen(folder->path);
    SiteFolder *child = NULL;
    for (unsigned file = folder->first; file < folder->end; file++) {
        const char *path = model_node(site->model, file)->path, *slash = strchr(path + length, '/');
        if (!slash)
            continue;
        if (!child || !g_str_has_prefix(path, child->path)) {
            child = add_folder(site, path, (size_t)(slash + 1 - path), file);
            g_ptr_array_add(folder->children, child);
        }
        child->end = file + 1;
    }
}

const SiteFolder *past_lone_folders(const SiteFolder *folder)
{
    while (folder->children->len == 1) {
        const SiteFolder *child = folder->children->pdata[0];
        if (child->first != folder->first || child->end != folder->end)
            break;
        folder = child;
    }
    return folder;
}

/* Where one box has nearly all files, the top's graph shows little of the design. */
static const SiteFolder *find_main_folder(const SiteFolder *top)
{
    top = past_lone_folders(top);
    for (unsigned i = 0; i < top->children->len; i++) {
        const SiteFolder *child = past_lone_folders(top->children->pdata[i]);
        if (100 * (child->end - child->first) >= MAIN_PERCENT * top->end && child->children->len)
            return child;
    }
    return NULL;
}

void find_folders(Site *site)
{
    site->folders = g_ptr_array_new_with_free_func(folder_free);
    site->folder_by_path = g_hash_table_new(g_str_hash, g_str_equal);
    add_folder(site, "", 0, 0)->end = site->model->file_count;
    for (unsigned i = 0; i < site->folders->len; i++)
        find_children(site, site->folders->pdata[i]);
    site->main_folder = find_main_folder(site->folders->pdata[0]);
    for (unsigned i = 0; i < site->folders->len; i++) {
        SiteFolder *folder = site->folders->pdata[i];
        const char *joined = inclmap_index_joined_folder(site->model->index, folder->path);
        if (joined && !g_hash_table_contains(site->folder_by_path, joined))
            g_hash_table_insert(site->folder_by_path, (char *)joined, folder);
    }
}

/* scripts/folder-page.js finds the includes behind each arrow from the folders of each box. */
void put_folder_picture(GString *html, const inclmap_graph *graph, unsigned picture)
{
    g_string_append(html, PICTURE_MARK(picture));
    if (!inclmap_graph_edge_count(graph))
        return;
    g_autoptr(GString) boxes = g_string_new("[");
    for (size_t node = 0; node < inclmap_graph_node_count(graph); node++) {
        const char *path;
        g_string_append_c(json_next(boxes), '[');
        for (size_t i = 0; (path = inclmap_graph_node_path(graph, node, i)); i++)
            json_add_string(boxes, path);
        g_string_append_c(boxes, ']');
    }
    put(html,
        "<details class=\"arrows\" id=\"%s\" data-boxes=\"%s]\"><summary>The includes behind the "
        "arrows</summary>"
        "<noscript><p>This list needs JavaScript.</p></noscript></details>\n",
        arrow_lists[picture], boxes->str);
}

static void put_subfolders(GString *html, const SiteFolder *folder, const char *up)
{
    put(html, "<h2>Folders</h2>\n<ul class=\"columns short\">\n");
    for (unsigned i = 0; i < folder->children->len; i++) {
        const SiteFolder *child = folder->children->pdata[i];
        g_autofree char *url = folder_url(child, up);
        put(html, "<li><a href=\"%s\">%s</a> <small>", url, child->path + strlen(folder->path));
        put_count(html, child->end - child->first, "file");
        put(html, "</small></li>\n");
    }
    put(html, "</ul>\n");
}

static void put_files(GString *html, const Site *site, const SiteFolder *folder, const char *up)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    size_t count = 0, length = strlen(folder->path);
    for (unsigned i = folder->first; i < folder->end; i++) {
        const Node *file = model_node(site->model, i);
        if (strchr(file->path + length, '/'))
            continue;
        put(rows, "<tr><td class=\"name\"><a href=\"%sfiles/%s.html\">%s</a></td>", up, file->id,
            file->path + length);
        put(rows, "<td>%zu</td><td>%zu</td></tr>\n", file->all[INCLMAP_INCLUDES],
            file->all[INCLMAP_INCLUDED_BY]);
        count++;
    }
    if (!count)
        return;
    bool folded = !length && count > FEW_FILES;
    put(html, "<h2>Files</h2>\n");
    if (folded)
        put(html, "<details><summary>%zu files in the top folder</summary>\n", count);
    put(html, "<table>\n<thead><tr><th class=\"name\">File</th><th>Includes, in all</th>"
              "<th>Included by, in all</th></tr></thead>\n<tbody>\n");
    g_string_append(g_string_append(html, rows->str), "</tbody>\n</table>\n");
    g_string_append(html, folded ? "</details>\n" : "");
}

void put_contents(GString *html, const Site *site, const SiteFolder *folder)
{
    const char *up = *folder->path ? "../" : "";
    put(html, "<section id=\"contents\">\n");
    if (folder->children->len)
        put_subfolders(html, folder, up);
    put_files(html, site, folder, up);
    put(html, "</section>\n");
}

GString *folder_page(const Site *site, const SiteFolder *folder, const inclmap_graph *graph)
{
    GString *html = page_open(site, folder->path, "../", NULL);
    put_heading(html, folder->path);
    put(html, "<p>");
    put_count(html, folder->end - folder->first, "file");
    put(html, ".%s</p>\n",
        inclmap_graph_edge_count(graph)
            ? " An arrow counts the includes from one folder to another."
            : " No include joins them to another folder.");
    put_folder_picture(html, graph, 0);
    put_contents(html, site, folder);
    return page_close(html);
}
