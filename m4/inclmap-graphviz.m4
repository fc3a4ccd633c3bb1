dnl INCLMAP_GRAPHVIZ
dnl Finds Graphviz, its stock plugins, and what our plugin draws and compresses with.
AC_DEFUN([INCLMAP_GRAPHVIZ], [
INCLMAP_PKG([GVC], [libgvc >= 2.42])
INCLMAP_PKG([PANGO], [pangocairo >= 1.48 pangofc fontconfig])
INCLMAP_PKG([ISAL], [libisal])
PKG_CHECK_VAR([GV_PLUGIN_VERSION], [libgvc], [plugins])
PKG_CHECK_VAR([GV_LIBDIR], [libgvc], [libdir])
PKG_CHECK_VAR([GV_PREFIX], [libgvc], [prefix])
AC_SUBST([GV_PLUGINDIR], [$GV_LIBDIR/graphviz])
gv_version=`$PKG_CONFIG --modversion libgvc`
AC_DEFINE_UNQUOTED([BUILT_FOR_GRAPHVIZ], ["$gv_version"],
  [The version of Graphviz whose headers were used.])

for inclmap_plugin in core dot_layout pango; do
  AS_IF([test ! -f "$GV_PLUGINDIR/libgvplugin_$inclmap_plugin.so"],
    [INCLMAP_GV_REFUSE([its $inclmap_plugin plugin is not in $GV_PLUGINDIR])])
done

dnl We link those plugins, and libtool does not carry a run path through convenience libraries.
LDFLAGS="$LDFLAGS -L$GV_PLUGINDIR -Wl,-rpath,$GV_PLUGINDIR"
dnl A Graphviz outside /usr brings its own GLib and pango, which every program must then find.
AS_IF([test "$GV_PREFIX" != /usr],
  [AC_SUBST([GV_RUN_PATH], ["-Wl,-rpath,$GV_LIBDIR"])
   LDFLAGS="$LDFLAGS -L$GV_LIBDIR $GV_RUN_PATH"])

INCLMAP_GRAPHVIZ_FEATURES

AC_ARG_ENABLE([register-plugin],
  [AS_HELP_STRING([--enable-register-plugin],
    [make the plugin known to stock dot on install @<:@default: if the prefix is Graphviz's own,
     or /usr/local and root installs@:>@])],
  [], [enable_register_plugin=auto])
AC_SUBST([REGISTER_PLUGIN], [$enable_register_plugin])
])
