/* The style sheet and the script, which all pages share. */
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

bool write_assets(Site *site, char **error)
{
    site->assets = digest_strings((const char *)style, (const char *)script, NULL);
    return site_store(site, "site.css", marked(style), error) &&
           site_store(site, "site.js", marked(script), error);
}
