/* The files that all pages share. */
#include "site.h"

#define MARK "/* " FOLDER_MARK " */\n"

static const unsigned char style[] = {
#include "tools/commands/site/site.css.inc"
    0};

static const unsigned char script[] = {
#include "tools/commands/site/site.js.inc"
    0};

static GString *marked(const unsigned char *text)
{
    return g_string_append(g_string_new(MARK), (const char *)text);
}

/* A script, since a page from file:// may not fetch. Percent-encoding keeps the paths text. */
static GString *list_paths(const Site *site)
{
    GString *text = g_string_new(MARK "inclmapPaths([\n");
    for (size_t i = 0; i < site->file_count; i++) {
        g_autofree char *path = g_utf8_make_valid(site->files[i].path, -1);
        g_string_append_uri_escaped(g_string_append(text, "[\""), path, "/", false);
        g_string_append_printf(text, "\",\"%s\"],\n", site->files[i].id);
    }
    return g_string_append(text, "]);\n");
}

bool write_assets(Site *site, char **error)
{
    return site_store(site, "site.css", marked(style), error) &&
           site_store(site, "site.js", marked(script), error) &&
           site_store(site, "paths.js", list_paths(site), error);
}
