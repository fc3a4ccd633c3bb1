/* The formats of inclmap_drawing_render(). */
#ifndef INCLMAP_FORMATS_H
#define INCLMAP_FORMATS_H

#include "plugin.h"

extern gvplugin_library_t gvplugin_core_LTX_library;

/* Give @gvc the plugin's formats and the library's own. */
void formats_install(GVC_t *gvc);

/* Render @graph, which @gvc has laid out. Warnings are appended to @warnings. */
char *format_render(GVC_t *gvc, Agraph_t *graph, const char *format, size_t *size,
                    GString *warnings, char **error);

#endif
