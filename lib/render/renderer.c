#include "renderer.h"

#include "formats.h"
#include "messages.h"
#include "text-cache.h"

extern gvplugin_library_t gvplugin_dot_layout_LTX_library;

/*
 * One context serves the whole process, since Graphviz leaks a little of each. The plugins that we
 * need are linked in, so no registry or GVBINDIR can take them away; others load on demand.
 */
static GVC_t *own_context(char **error)
{
    static const lt_symlist_t linked[] = {
        {"gvplugin_core_LTX_library", &gvplugin_core_LTX_library},
        {"gvplugin_dot_layout_LTX_library", &gvplugin_dot_layout_LTX_library},
        {"gvplugin_pango_LTX_library", &gvplugin_pango_LTX_library},
        {"gvplugin_incltext_LTX_library", &text_cache_library},
        {0},
    };
    static GVC_t *gvc;
    if (gvc)
        return gvc;
    messages_begin();
    gvc = gvContextPlugins(linked, true);
    formats_install(gvc);
    return messages_end(true, NULL, error) ? gvc : NULL;
}

inclmap_renderer *inclmap_renderer_new(GVC_t *gvc, char **error)
{
    if (gvc)
        formats_install(gvc);
    else if (!(gvc = own_context(error)))
        return NULL;
    inclmap_renderer *renderer = g_new(inclmap_renderer, 1);
    *renderer =
        (inclmap_renderer){gvc, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    return renderer;
}

void inclmap_renderer_free(inclmap_renderer *renderer)
{
    if (!renderer)
        return;
    g_hash_table_unref(renderer->font_files);
    g_free(renderer);
}
