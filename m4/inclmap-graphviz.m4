dnl INCLMAP_GRAPHVIZ
dnl Finds Graphviz and what the plugin draws with.
AC_DEFUN([INCLMAP_GRAPHVIZ], [
INCLMAP_PKG([GVC], [libgvc >= 2.42])
PKG_CHECK_VAR([GV_PLUGIN_VERSION], [libgvc], [plugins])
PKG_CHECK_VAR([GV_LIBDIR], [libgvc], [libdir])
PKG_CHECK_VAR([GV_PREFIX], [libgvc], [prefix])
])
