/* What besides a graph decides the bytes of its map and picture, and where that comes from. */
#include <string.h>

#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-font.h>

#include "builds.h"
#include "index/error.h"
#include "messages.h"
#include "parse.h"
#include "renderer.h"

/* The properties of a matched font that bear on its glyphs. */
static const char *const font_settings =
    "%{index} %{pixelsize} %{antialias} %{hinting} %{hintstyle} %{autohint} %{rgba} %{lcdfilter} "
    "%{embolden} %{embeddedbitmap} %{matrix} %{fontfeatures} %{fontvariations} %{verticallayout}\n";

static void describe_font(inclmap_renderer *renderer, GString *facts, PangoFont *font)
{
    FcChar8 *path;
    FcPattern *pattern = PANGO_IS_FC_FONT(font) ? pango_fc_font_get_pattern((void *)font) : NULL;
    if (!pattern || FcPatternGetString(pattern, FC_FILE, 0, &path) != FcResultMatch)
        return;
    char *digest = g_hash_table_lookup(renderer->font_files, path);
    if (!digest)
        g_hash_table_insert(renderer->font_files, g_strdup((char *)path),
                            digest = digest_file((char *)path));
    FcChar8 *settings = FcPatternFormat(pattern, (const FcChar8 *)font_settings);
    g_string_append_printf(facts, "%s %s", digest, (char *)settings);
    FcStrFree(settings);
}

/* The font of each run of @text, were it set in the context and the font of @model. */
static void describe_runs(inclmap_renderer *renderer, GString *facts, PangoLayout *model,
                          const char *text, textfont_t style)
{
    PangoFontDescription *font =
        pango_font_description_copy(pango_layout_get_font_description(model));
    if (style.flags & HTML_BF)
        pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
    if (style.flags & HTML_IF)
        pango_font_description_set_style(font, PANGO_STYLE_ITALIC);
    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_font_desc_new(font));
    GList *items = pango_itemize(pango_layout_get_context(model), text, 0, (int)strlen(text),
                                 attributes, NULL);
    for (const GList *item = items; item; item = item->next) {
        const PangoAnalysis *run = &((PangoItem *)item->data)->analysis;
        g_string_append(facts, pango_language_to_string(run->language)); /* it can pick glyphs */
        describe_font(renderer, facts, run->font);
    }
    g_list_free_full(items, (GDestroyNotify)pango_item_free);
    pango_attr_list_unref(attributes);
    pango_font_description_free(font);
}

/* Only a real layout shows what Graphviz makes of a font name, so lay out one label. */
static PangoLayout *model_layout(inclmap_renderer *renderer, const char *font_name, char **error)
{
    static const char dot[] = "digraph { a [shape=box, fontname=a, fontsize=10] }";
    Agraph_t *graph = parse_dot(dot, strlen(dot), NULL, error);
    if (!graph)
        return NULL;
    agset(agfstnode(graph), "fontname", (char *)font_name);
    inclmap_drawing *drawing = inclmap_drawing_new(renderer, graph, error);
    PangoLayout *layout = drawing ? ND_label(agfstnode(graph))->u.txt.span[0].layout : NULL;
    if (layout)
        g_object_ref(layout);
    else if (drawing)
        set_error(error, "this Graphviz context does not measure text with pango");
    inclmap_drawing_free(drawing);
    agclose(graph);
    return layout;
}

char *inclmap_renderer_fingerprint(inclmap_renderer *renderer, const char *font_name,
                                   const char *text, char **error)
{
    static const textfont_t styles[] = {
        {.flags = 0}, {.flags = HTML_BF}, {.flags = HTML_IF}, {.flags = HTML_BF | HTML_IF}};
    g_autoptr(PangoLayout) model = model_layout(renderer, font_name, error);
    if (!model)
        return NULL;
    g_autoptr(GString) facts = g_string_new(NULL);
    const GArray *builds = loaded_builds();
    for (unsigned i = 0; i < builds->len; i++)
        g_string_append(facts, g_array_index(builds, Build, i).digest);
    g_autofree char *valid = g_utf8_make_valid(text && *text ? text : "a", -1);
    for (size_t i = 0; i < G_N_ELEMENTS(styles); i++)
        describe_runs(renderer, facts, model, valid, styles[i]);
    return g_compute_checksum_for_string(G_CHECKSUM_MD5, facts->str, -1);
}

static void add_source(GHashTable *paths, char *path)
{
    g_hash_table_add(paths, path);
}

static void add_fontconfig_list(GHashTable *paths, FcStrList *list)
{
    for (const FcChar8 *path; (path = FcStrListNext(list));)
        add_source(paths, g_strdup((const char *)path));
    FcStrListDone(list);
}

/* Fontconfig lists only the settings that it found, not those it looked for. */
static void add_user_settings(GHashTable *paths)
{
    const char *config = g_get_user_config_dir(), *home = g_get_home_dir();
    add_source(paths, g_build_filename(config, "fontconfig", "fonts.conf", NULL));
    add_source(paths, g_build_filename(config, "fontconfig", "conf.d", NULL));
    add_source(paths, g_build_filename(home, ".fonts.conf", NULL));
    add_source(paths, g_build_filename(home, ".fonts.conf.d", NULL));
}

char *inclmap_renderer_sources(inclmap_renderer *renderer)
{
    g_autoptr(GHashTable) paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const GArray *builds = loaded_builds();
    for (unsigned i = 0; i < builds->len; i++)
        add_source(paths, g_strdup(g_array_index(builds, Build, i).path));
    add_source(paths, g_build_filename(gvconfig_libdir(renderer->gvc), GVPLUGIN_CONFIG_FILE, NULL));
    g_autoptr(GList) fonts = g_hash_table_get_keys(renderer->font_files);
    for (const GList *font = fonts; font; font = font->next)
        add_source(paths, g_strdup(font->data));
    add_fontconfig_list(paths, FcConfigGetConfigFiles(NULL));
    add_fontconfig_list(paths, FcConfigGetFontDirs(NULL));
    add_user_settings(paths);

    GString *lines = g_string_new(NULL);
    g_autoptr(GList) sorted = g_list_sort(g_hash_table_get_keys(paths), (GCompareFunc)strcmp);
    for (const GList *path = sorted; path; path = path->next)
        g_string_append_c(g_string_append(lines, path->data), '\n');
    return g_string_free(lines, false);
}
