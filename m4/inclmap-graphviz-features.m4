dnl The ways in which releases of Graphviz differ. Each test defines a macro for plugin/compat.h.

dnl INCLMAP_GV_COMPILES(CODE, IF-YES, IF-NO)
AC_DEFUN([INCLMAP_GV_COMPILES], [
AC_COMPILE_IFELSE([AC_LANG_PROGRAM([[
#include <stdbool.h>
#include <gvc.h>
#include <gvplugin_render.h>
#include <gvplugin_textlayout.h>
#define MEMBER(type, name) ((type *)0)->name
#define HAS_TYPE(value, type) (void)_Generic(value, type: 0)
]], [$1;])], [$2], [$3])
])

dnl INCLMAP_GV_REFUSE(REASON)
AC_DEFUN([INCLMAP_GV_REFUSE], [
AC_MSG_ERROR([cannot build with Graphviz $gv_version in $GV_PREFIX: $1])
])

dnl INCLMAP_GV_CHOOSE(MACRO, WHAT, CHOICES, CODE)
dnl Defines MACRO as the first of CHOICES with which CODE compiles. CODE calls it $choice.
AC_DEFUN([INCLMAP_GV_CHOOSE], [
AC_CACHE_CHECK([Graphviz's $2], [inclmap_cv_$1],
  [inclmap_cv_$1=unknown
   for choice in $3; do
     INCLMAP_GV_COMPILES([$4], [inclmap_cv_$1=$choice; break])
   done])
AS_IF([test "$inclmap_cv_$1" = unknown], [INCLMAP_GV_REFUSE([its $2 is none of: $3])])
AC_DEFINE_UNQUOTED([$1], [$inclmap_cv_$1], [Graphviz's $2.])
])

dnl INCLMAP_GV_PROBE(MACRO, WHAT, SED-SCRIPT)
dnl Defines MACRO as the number that SED-SCRIPT finds in dot's map of a box 4.5 pixels wide.
AC_DEFUN([INCLMAP_GV_PROBE], [
AC_CACHE_CHECK([$2], [inclmap_cv_$1],
  [inclmap_cv_$1=`echo ['digraph { pad=0; dpi=9; a [shape=box, label="", URL=a, width=0.5] }'] |
     (unset GVBINDIR; "$GV_PREFIX/bin/dot" -Tcmapx) 2>&AS_MESSAGE_LOG_FD | sed -n '$3'`])
AS_IF([test -z "$inclmap_cv_$1"],
  [INCLMAP_GV_REFUSE([its dot is missing or draws no map (to cross-compile, set inclmap_cv_$1)])])
AC_DEFINE_UNQUOTED([$1], [$inclmap_cv_$1], [Found by running dot: $2.])
])

AC_DEFUN([INCLMAP_GRAPHVIZ_FEATURES], [
inclmap_saved_cppflags=$CPPFLAGS inclmap_saved_libs=$LIBS
CPPFLAGS="$CPPFLAGS $GVC_CFLAGS" LIBS="$GVC_LIBS $LIBS"

INCLMAP_GV_COMPILES([], [], [INCLMAP_GV_REFUSE([its headers do not compile; see config.log])])
AC_CHECK_FUNCS([gvwrite colorxlate htmlEntityUTF8 gvconfig_libdir mapbool], [],
  [INCLMAP_GV_REFUSE([libgvc does not export $ac_func])])

INCLMAP_GV_CHOOSE([GV_BOOL], [type for true and false], [bool boolean],
  [HAS_TYPE(MEMBER(gvtextlayout_engine_t, textlayout)(0, 0), $choice)])
INCLMAP_GV_CHOOSE([GV_COUNT], [type for a number of points], [size_t int],
  [HAS_TYPE(MEMBER(gvrender_engine_t, polyline), void (*)(GVJ_t *, pointf *, $choice))])
INCLMAP_GV_CHOOSE([GV_FRACTION], [type for a gradient's fraction], [double float],
  [HAS_TYPE(MEMBER(obj_state_t, gradient_frac), $choice)])
INCLMAP_GV_CHOOSE([GV_LENGTH], [type for the length of output], [size_t unsigned],
  [HAS_TYPE(&gvRenderData, int (*)(GVC_t *, graph_t *, const char *, char **, $choice *))])
INCLMAP_GV_CHOOSE([GV_CURVE_FLAGS], [list of a curve's flags], [int int,int,int],
  [HAS_TYPE(MEMBER(gvrender_engine_t, beziercurve),
            void (*)(GVJ_t *, pointf *, GV_COUNT, $choice))])
AS_IF([test "$inclmap_cv_GV_CURVE_FLAGS" != int],
  [AC_DEFINE([GV_CURVES_HAVE_ARROWS], [1], [Define if a curve comes with two flags for arrows.])])
AC_CHECK_MEMBERS([Agdisc_t.mem], [], [], [#include <gvc.h>])
AC_CHECK_DECLS([agsetfile, agattr_text], [], [], [#include <gvc.h>])

INCLMAP_GV_PROBE([GV_FOUR_AND_A_HALF], [what dot rounds 4.5 to],
  [s/.*coords=".*,\(@<:@45@:>@\)".*/\1/p])
INCLMAP_GV_PROBE([GV_FIRST_ANONYMOUS_ID], [dot's number for a graph without a name],
  [s/^<map id="%\(@<:@0-9@:>@*\)".*/\1/p])

CPPFLAGS=$inclmap_saved_cppflags LIBS=$inclmap_saved_libs
])
