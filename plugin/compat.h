/* Everything that differs between Graphviz versions, and what libgvc exports without a header. */
#ifndef INCLMAP_COMPAT_H
#define INCLMAP_COMPAT_H

#include <math.h>
#include <stdbool.h>

#include <graphviz_version.h>
#include <gvc.h>
#include <gvplugin_device.h>
#include <gvplugin_render.h>
#include <gvplugin_textlayout.h>

size_t gvwrite(GVJ_t *job, const char *bytes, size_t size);
int colorxlate(const char *name, gvcolor_t *color, color_type_t type);
char *htmlEntityUTF8(char *text, graph_t *graph);
char *gvconfig_libdir(GVC_t *gvc);

#if GVPLUGIN_VERSION >= 8

typedef size_t GvCount;
typedef size_t GvLength;
typedef bool GvBool;
typedef double GvFraction;
#define GV_CURVE_ARROW_PARAMETERS
#define GV_CURVE_ARROW_ARGUMENTS
#define GV_MEMORY_DISCIPLINE
#define gv_round(x) lrint(x)
#define gv_reset_line_number() ((void)0)
#define gv_default_node_attribute(name, value) agattr_text(NULL, AGNODE, name, value)
enum { GV_FIRST_ANONYMOUS_ID = 1, GV_REUSES_MESSAGE_ARGUMENTS = false };

#else

typedef int GvCount;
typedef unsigned GvLength;
typedef boolean GvBool;
typedef float GvFraction;
#define GV_CURVE_ARROW_PARAMETERS int arrow_at_start G_GNUC_UNUSED, int arrow_at_end G_GNUC_UNUSED,
#define GV_CURVE_ARROW_ARGUMENTS 0, 0,
#define GV_MEMORY_DISCIPLINE .mem = &AgMemDisc,
#define gv_round(x) ((long)((x) + ((x) >= 0 ? 0.5 : -0.5)))
#define gv_reset_line_number() agsetfile(NULL)
#define gv_default_node_attribute(name, value) agattr(NULL, AGNODE, name, value)
enum { GV_FIRST_ANONYMOUS_ID = 3, GV_REUSES_MESSAGE_ARGUMENTS = true };

#endif

GvBool mapbool(char *text);

#endif
