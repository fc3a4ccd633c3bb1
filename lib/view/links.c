#include "links.h"

#include <string.h>

#include "doxygen/names.h"
#include "index/error.h"
#include "index/text.h"

#define IN_URLS "%:/?#@!$&'()*+,;="

enum { ID_NAME_BYTES = 48, ID_DIGITS = 12 };

char *inclmap_file_id(const char *path)
{
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA1, path, -1);
    g_autofree char *base = g_path_get_basename(path);
    g_strcanon(base, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
    return g_strdup_printf("%.*s-%.*s", ID_NAME_BYTES, base, ID_DIGITS, digest);
}

bool check_url_template(const char *text, char **error)
{
    const char *fragment = strchr(text, '#');
    for (; (text = strchr(text, '{')); text++)
        if (!g_str_has_prefix(text, "{path}") && !g_str_has_prefix(text, "{name}") &&
            !g_str_has_prefix(text, "{page}") &&
            !(g_str_has_prefix(text, "{line}") && fragment && fragment < text))
            return fail(error,
                        "url-template knows {path}, {name}, {page} and, after #, {line}, not '%s'",
                        text);
    return true;
}

static void fill_in(GString *url, const char *field, const char *value)
{
    g_autofree char *escaped = g_uri_escape_string(value, "/", false);
    g_string_replace(url, field, escaped, 0);
}

static char *fill_template(const File *file, const inclmap_options *options)
{
    GString *url = g_string_new(options->url_template);
    if (strstr(url->str, "{line}")) /* a link to a whole file has none */
        g_string_truncate(url, strcspn(url->str, "#"));
    g_autofree char *page = page_name(file, &options->doxygen);
    g_autofree char *name = g_path_get_basename(file->path);
    fill_in(url, "{path}", file->path);
    fill_in(url, "{name}", name);
    fill_in(url, "{page}", page);
    return g_string_free(url, false);
}

/* A template leads into the project's repository, where a file outside it is not to be found. */
static char *template_url(const File *file, const inclmap_options *options)
{
    if (path_is_outside(file->path) && strstr(options->url_template, "{path}"))
        return NULL;
    g_autofree char *filled = fill_template(file, options);
    g_autofree char *url = safe_url(filled);
    return url ? g_uri_escape_string(url, IN_URLS, false) : NULL;
}

/* The index has cleaned a file's url and page already. */
char *file_url(const File *file, const inclmap_options *options)
{
    if (!file->url && file->link != LINK_NONE && *options->url_template)
        return template_url(file, options);
    if (file->url && options->map_style == MAP_HTML)
        return g_uri_escape_string(file->url, IN_URLS, false);
    g_autofree char *url = page_url(file, &options->doxygen);
    if (!url || options->map_style == MAP_DOXYGEN)
        return g_steal_pointer(&url);
    /* Doxygen's $ stands for the way to the top of its site; what follows is a file name. */
    return g_uri_escape_string(strchr(url, '$') + 1, "/", false);
}

static const char *direction_word(const View *view)
{
    return view->direction == INCLMAP_INCLUDES ? "includes" : "included-by";
}

char *map_name(const View *view)
{
    g_autofree char *id = inclmap_file_id(view_node(view, 0)->file->path);
    return g_strconcat(direction_word(view), "-", id, NULL);
}

/* A node for several files leads to the root. */
static char *node_url(const View *view, const ViewNode *node)
{
    if (node->role == NODE_ROOT)
        return NULL;
    return file_url(node->file ? node->file : view_node(view, 0)->file, view->options);
}

/* A node that stands for several files names them all. */
static char *node_tooltip(const View *view, const ViewNode *node)
{
    if (node->file)
        return g_strdup(view->options->map_style == MAP_HTML ? node->file->path
                                                             : node->file->tooltip);
    GString *names = g_string_new(NULL);
    for (unsigned i = 0; i < node->members->len; i++)
        g_string_append(g_string_append(names, i ? ", " : ""), file_label(node->members->pdata[i]));
    return g_string_free(names, false);
}

Anchor node_anchor(const View *view, const ViewNode *node)
{
    return (Anchor){node_url(view, node), node_tooltip(view, node)};
}

char *node_alt(const ViewNode *node)
{
    if (node->file)
        return g_strdup(node->file->path);
    const char *break_at = strrchr(node->label, '\n');
    if (node->role == NODE_FOLDER)
        return g_strconcat(node->folder, ": ", break_at + 1, NULL);
    return g_strndup(node->label, strcspn(node->label, "\n"));
}
