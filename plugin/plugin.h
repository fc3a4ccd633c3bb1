/* The renderers, and what they share with the library's own formats. */
#ifndef INCLMAP_PLUGIN_H
#define INCLMAP_PLUGIN_H

#include <glib.h>

#include "compat.h"

extern gvplugin_library_t gvplugin_incl_LTX_library;
extern gvplugin_library_t gvplugin_pango_LTX_library;

extern gvrender_engine_t map_engine, picture_engine, svg_engine;
extern gvdevice_features_t picture_device;

/* The id of a device on the picture renderer. */
typedef enum {
    PICTURE_AS_GRAPH_ASKS,
    PICTURE_LOSSLESS,
    PICTURE_PALETTE,
    PICTURE_DARK,
} PictureMode;

/* The entry of @library for @type, which must exist. */
const gvplugin_installed_t *stock_plugin(const gvplugin_library_t *library, api_t api,
                                         const char *type);

/*
 * Whether the running Graphviz lays out its structs as our headers did; if not, report an error.
 * Until this has passed, a renderer may read nothing of @job.
 */
bool graphviz_matches(GVJ_t *job);

/* The factor, at most 1, by which the PNG of @job is shrunk to fit cairo's limit. */
double picture_shrink(const GVJ_t *job);

/* The value of @name on @object, or NULL if it is undeclared or empty. */
const char *attribute_of(void *object, const char *name);

#endif
