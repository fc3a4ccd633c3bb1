/*
 * Everything that differs between Graphviz versions, and what libgvc exports without a header.
 * The tests in m4/inclmap-graphviz-features.m4 put their findings in config.h.
 */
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

typedef GV_BOOL GvBool;         /* bool since 3.0 */
typedef GV_COUNT GvCount;       /* of points; size_t since 10.0 */
typedef GV_FRACTION GvFraction; /* of a gradient; double since 12 */
typedef GV_LENGTH GvLength;     /* of gvRenderData()'s output; size_t since 13.0 */

GvBool mapbool(char *text);

/* What comes before a curve's last parameter, until 8.0. */
#ifdef GV_CURVES_HAVE_ARROWS
#define GV_CURVE_ARROW_PARAMETERS int arrow_at_start G_GNUC_UNUSED, int arrow_at_end G_GNUC_UNUSED,
#define GV_CURVE_ARROW_ARGUMENTS 0, 0,
#else
#define GV_CURVE_ARROW_PARAMETERS
#define GV_CURVE_ARROW_ARGUMENTS
#endif

/* The cgraph of before 9.0. Its messages may need messages_expect(), which does no harm if not. */
#ifdef HAVE_AGDISC_T_MEM
#define GV_MEMORY_DISCIPLINE .mem = &AgMemDisc,
enum { GV_REUSES_MESSAGE_ARGUMENTS = true };
#else
#define GV_MEMORY_DISCIPLINE
enum { GV_REUSES_MESSAGE_ARGUMENTS = false };
#endif

/* Round as dot's own maps do: halves away from zero, or since 12 to even. */
#if GV_FOUR_AND_A_HALF == 5
#define gv_round(x) ((long)((x) + ((x) >= 0 ? 0.5 : -0.5)))
#else
#define gv_round(x) lrint(x)
#endif

/* Until 13.0, line numbers in messages go on from the text that was read before. */
#if HAVE_DECL_AGSETFILE
#define gv_reset_line_number() agsetfile(NULL)
#else
#define gv_reset_line_number() ((void)0)
#endif

#if HAVE_DECL_AGATTR_TEXT
#define gv_default_node_attribute(name, value) agattr_text(NULL, AGNODE, name, value)
#else
#define gv_default_node_attribute(name, value) agattr(NULL, AGNODE, name, value)
#endif

#endif
