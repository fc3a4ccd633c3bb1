/* A page for each folder, so that every file can be found without JavaScript. */
#include <string.h>

#include "html.h"

enum { MOST_ON_INDEX = 40 };

/* The files below a folder are neighbours in the site's order. */
typedef struct {
    size_t first, end;
    size_t length; /* of the folder's path, with its final slash */
} Span;

/* The subfolder of @folder that holds the file at @first; of length 0 if that lies in @folder. */
static Span subfolder(const Site *site, Span folder, size_t first)
{
    const char *path = site->files[first].path, *slash = strchr(path + folder.length, '/');
    Span span = {first, first + 1, slash ? (size_t)(slash + 1 - path) : 0};
    while (slash && span.end < folder.end &&
           strncmp(site->files[span.end].path, path, span.length) == 0)
        span.end++;
    return span;
}

/* List the subfolders, which are added to @found, then the files. Returns how many that is. */
static size_t put_contents(GString *html, const Site *site, Span folder, const char *up,
                           GArray *found)
{
    g_autoptr(GString) files = g_string_new(NULL);
    size_t count = 0;
    put(html, "<ul class=\"columns\">\n");
    for (Span span = {.end = folder.first}; span.end < folder.end; count++) {
        span = subfolder(site, folder, span.end);
        const SiteFile *file = &site->files[span.first];
        if (!span.length) {
            put(files, "<li><a href=\"%sfiles/%s.html\">%s</a></li>\n", up, file->id,
                file->path + folder.length);
            continue;
        }
        g_autofree char *path = g_strndup(file->path, span.length);
        g_autofree char *id = inclmap_file_id(path);
        put(html, "<li><a href=\"%sfolders/%s.html\"><b>%s</b></a> <small>%zu</small></li>\n", up,
            id, path + folder.length, span.end - span.first);
        if (found)
            g_array_append_val(found, span);
    }
    g_string_append(g_string_append(html, files->str), "</ul>\n");
    return count;
}

bool write_folder_pages(Site *site, GString *index, char **error)
{
    Span top = {0, site->file_count, 0};
    g_autoptr(GArray) folders = g_array_new(false, false, sizeof(Span));
    g_array_append_val(folders, top);
    for (unsigned i = 0; i < folders->len; i++) {
        Span folder = g_array_index(folders, Span, i);
        g_autofree char *path = g_strndup(i ? site->files[folder.first].path : "", folder.length);
        g_autofree char *id = inclmap_file_id(path);
        g_autofree char *page = g_strdup_printf("folders/%s.html", id);
        GString *html = page_open(site, i ? path : "All files", "../");
        put_heading(html, path);
        size_t count = put_contents(html, site, folder, "../", folders);
        if (!site_store(site, page, page_close(html), error))
            return false;
        if (!i && count <= MOST_ON_INDEX)
            put_contents(index, site, top, "", NULL);
        else if (!i)
            put(index, "<p><a href=\"%s\">All files</a></p>\n", page);
    }
    return true;
}
