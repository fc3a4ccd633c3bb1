#include "formats.h"

#include <string.h>

#include "index/error.h"
#include "markup.h"
#include "messages.h"

static const struct {
    const char *name, *device;
} formats[] = {
    {"map", "cmapx_incl"},      {"cmapx", "cmapx_fitted"},
    {"png", "png_lossless"},    {"png-palette", "png_palette"},
    {"png-dark", "png_dark"},   {"svg", "svg_exact"},
    {"svg-inline", "svg_incl"}, {"pdf", "pdf"},
};

/* Two stock renderers, and copies of them that correct what an anchor is given. */
static const gvrender_engine_t *stock_map, *stock_svg;
static gvrender_engine_t fitted_map, exact_svg;

/* Graphviz picks image loaders by the renderer's name. */
static void begin_map_page(GVJ_t *job)
{
    job->render.type = "map";
    stock_map->begin_page(job);
}

static void begin_svg_page(GVJ_t *job)
{
    job->render.type = "svg";
    stock_svg->begin_page(job);
}

/* Scale the current object's area as the PNG is. Returns the points to put back. */
static pointf *shrink_area(GVJ_t *job)
{
    pointf *original = job->obj->url_map_p;
    double shrink = picture_shrink(job);
    size_t count = original ? (size_t)job->obj->url_map_n : 0;
    job->obj->url_map_p = g_new(pointf, count);
    for (size_t i = 0; i < count; i++)
        job->obj->url_map_p[i] = (pointf){original[i].x * shrink, original[i].y * shrink};
    return original;
}

static void restore_area(GVJ_t *job, pointf *original)
{
    g_free(job->obj->url_map_p);
    job->obj->url_map_p = original;
}

static void begin_map_anchor(GVJ_t *job, char *url, char *tooltip, char *target, char *id)
{
    pointf *original = shrink_area(job);
    stock_map->begin_anchor(job, url, tooltip, target, id);
    restore_area(job, original);
}

/* This is where the graph's own area is written. */
static void end_map_page(GVJ_t *job)
{
    pointf *original = shrink_area(job);
    stock_map->end_page(job);
    restore_area(job, original);
}

/* Graphviz unescapes a tooltip twice, so take it from the node again. */
static void begin_svg_anchor(GVJ_t *job, char *url, char *tooltip, char *target, char *id)
{
    const obj_state_t *state = job->obj;
    const char *written = state->type == NODE_OBJTYPE && tooltip == state->tooltip
                              ? attribute_of(state->u.n, "tooltip")
                              : NULL;
    g_autoptr(GString) plain = NULL;
    if (written && strpbrk(written, "&\\")) {
        plain = g_string_new(NULL);
        append_node_text(plain, written, state->u.n, ND_label(state->u.n)->text);
        tooltip = plain->str;
    }
    stock_svg->begin_anchor(job, url, tooltip, target, id);
}

static gvplugin_installed_t core_entry(api_t api, const char *type, const char *new_type)
{
    gvplugin_installed_t entry = *stock_plugin(&gvplugin_core_LTX_library, api, type);
    entry.type = new_type;
    return entry;
}

static gvplugin_installed_t picture_entry(PictureMode mode, const char *type)
{
    return (gvplugin_installed_t){.id = (int)mode, .type = type, .features = &picture_device};
}

static gvplugin_installed_t renderers[3], devices[6];

static void fill_tables(void)
{
    renderers[0] = core_entry(API_render, "map", "inclfitted");
    stock_map = renderers[0].engine;
    fitted_map = *stock_map;
    fitted_map.begin_page = begin_map_page;
    fitted_map.begin_anchor = begin_map_anchor;
    fitted_map.end_page = end_map_page;
    renderers[0].engine = &fitted_map;

    renderers[1] = core_entry(API_render, "svg", "inclsvg");
    stock_svg = renderers[1].engine;
    exact_svg = *stock_svg;
    exact_svg.begin_page = begin_svg_page;
    exact_svg.begin_anchor = begin_svg_anchor;
    renderers[1].engine = &exact_svg;

    devices[0] = core_entry(API_device, "cmapx:map", "cmapx_fitted:inclfitted");
    devices[1] = core_entry(API_device, "svg:svg", "svg_exact:inclsvg");
    devices[2] = picture_entry(PICTURE_LOSSLESS, "png_lossless:inclpicture");
    devices[3] = picture_entry(PICTURE_PALETTE, "png_palette:inclpicture");
    devices[4] = picture_entry(PICTURE_DARK, "png_dark:inclpicture");
}

void formats_install(GVC_t *gvc)
{
    static gvplugin_api_t apis[] = {{API_render, renderers}, {API_device, devices}, {0}};
    static gvplugin_library_t library = {.packagename = "inclmap", .apis = apis};
    if (!stock_map)
        fill_tables();
    gvAddLibrary(gvc, &gvplugin_incl_LTX_library);
    gvAddLibrary(gvc, &library);
}

/* An unknown format must never reach Graphviz: it would spoil the context's next render too. */
static const char *find_device(const char *format, char **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        if (g_strcmp0(format, formats[i].name) == 0)
            return formats[i].device;
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        g_string_append(g_string_append(names, i ? ", " : ""), formats[i].name);
    set_error(error, "unknown format '%s'; the formats are %s", format ? format : "", names->str);
    return NULL;
}

char *format_render(GVC_t *gvc, Agraph_t *graph, const char *format, size_t *size,
                    GString *warnings, char **error)
{
    const char *device = find_device(format, error);
    if (!device)
        return NULL;
    g_autofree char *bytes = NULL;
    GvLength length = 0;
    messages_begin();
    if (!messages_end(gvRenderData(gvc, graph, device, &bytes, &length) == 0, warnings, error))
        return NULL;
    *size = length;
    if (!g_str_equal(format, "svg"))
        return g_steal_pointer(&bytes);
    GString *repaired = g_string_sized_new(length);
    append_repaired(repaired, bytes);
    *size = repaired->len;
    return g_string_free(repaired, false);
}
