/* The tables that Graphviz loads. */
#include "plugin.h"

#include <stdlib.h>

enum { CAIRO_MAX_SIDE = 32767 };

static gvrender_features_t map_renderer = {
    .flags = GVRENDER_Y_GOES_DOWN | GVRENDER_DOES_MAPS | GVRENDER_DOES_MAP_RECTANGLE |
             GVRENDER_DOES_LABELS | GVRENDER_DOES_TARGETS | EMIT_CLUSTERS_LAST,
    .default_pad = 4,
    .color_type = COLOR_STRING,
};

static gvrender_features_t picture_renderer = {
    .flags = GVRENDER_Y_GOES_DOWN | GVRENDER_DOES_TRANSFORM,
    .default_pad = 4,
    .color_type = RGBA_DOUBLE,
};

static gvrender_features_t svg_renderer = {
    .flags = GVRENDER_Y_GOES_DOWN | GVRENDER_DOES_MAPS | GVRENDER_DOES_TARGETS,
    .default_pad = 4,
    .color_type = COLOR_STRING,
};

static gvdevice_features_t text_device = {.default_dpi = {96, 96}};

gvdevice_features_t picture_device = {
    .flags = GVDEVICE_BINARY_FORMAT | GVDEVICE_DOES_TRUECOLOR,
    .default_dpi = {96, 96},
};

static gvplugin_installed_t renderers[] = {
    {.type = "incl", .quality = 1, .engine = &map_engine, .features = &map_renderer},
    {.type = "inclpicture", .quality = 1, .engine = &picture_engine, .features = &picture_renderer},
    {.type = "inclinline", .quality = 1, .engine = &svg_engine, .features = &svg_renderer},
    {0},
};

static gvplugin_installed_t devices[] = {
    {.type = "cmapx_incl:incl", .quality = 1, .features = &text_device},
    {.type = "svg_incl:inclinline", .quality = 1, .features = &text_device},
    {.id = PICTURE_AS_GRAPH_ASKS,
     .type = "png_incl:inclpicture",
     .quality = 1,
     .features = &picture_device},
    {0},
};

static gvplugin_api_t apis[] = {{API_render, renderers}, {API_device, devices}, {0}};

gvplugin_library_t gvplugin_incl_LTX_library = {.packagename = "incl", .apis = apis};

const gvplugin_installed_t *stock_plugin(const gvplugin_library_t *library, api_t api,
                                         const char *type)
{
    for (const gvplugin_api_t *table = library->apis; table->types; table++)
        for (const gvplugin_installed_t *entry = table->types; entry->type; entry++)
            if (table->api == api && g_str_equal(entry->type, type))
                return entry;
    g_assert_not_reached();
}

bool graphviz_matches(GVJ_t *job)
{
    const char *running = gvcVersion(job->gvc);
    if (strtol(running, NULL, 10) == strtol(BUILT_FOR_GRAPHVIZ, NULL, 10))
        return true;
    agerr(AGERR, "the inclmap plugin was built for Graphviz %s, but this is %s; rebuild inclmap\n",
          BUILT_FOR_GRAPHVIZ, running);
    return false;
}

double picture_shrink(const GVJ_t *job)
{
    unsigned side = MAX(job->width, job->height);
    return side > CAIRO_MAX_SIDE ? (double)CAIRO_MAX_SIDE / side : 1;
}

const char *attribute_of(void *object, const char *name)
{
    /* cgraph only reads the name, though its prototype lacks const. */
    const char *value = agget(object, (char *)name);
    return value && *value ? value : NULL;
}
