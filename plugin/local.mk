RENDER_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/plugin $(PANGO_CFLAGS) $(ISAL_CFLAGS)

noinst_LTLIBRARIES += plugin/libformats.la
plugin_libformats_la_CPPFLAGS = $(RENDER_CPPFLAGS)
plugin_libformats_la_SOURCES = \
	plugin/bands.c plugin/bands.h \
	plugin/canvas.h plugin/canvas-areas.c plugin/canvas-curves.c \
	plugin/compat.h \
	plugin/encoder.c plugin/encoder.h \
	plugin/extent.h \
	plugin/glyphs.c plugin/glyphs.h \
	plugin/indexed.c plugin/indexed.h \
	plugin/lossless.c plugin/lossless.h \
	plugin/map.c \
	plugin/markup.c plugin/markup.h \
	plugin/palette.c plugin/palette.h \
	plugin/picture.c \
	plugin/plugin.c plugin/plugin.h \
	plugin/scene.c plugin/scene.h \
	plugin/svg.c plugin/svg-shapes.c plugin/svg-shapes.h
plugin_libformats_la_LIBADD = -lgvplugin_pango \
	$(GVC_LIBS) $(PANGO_LIBS) $(GLIB_LIBS) $(ISAL_LIBS) -lm

# A data directory, so that the hook below runs after the plugin is in place.
gvplugindir = $(pkglibdir)
gvplugin_LTLIBRARIES = plugin/libgvplugin_incl.la
plugin_libgvplugin_incl_la_SOURCES =
plugin_libgvplugin_incl_la_LIBADD = plugin/libformats.la
plugin_libgvplugin_incl_la_LDFLAGS = -module -version-info $(GV_PLUGIN_VERSION):0:0 -no-undefined \
	-export-symbols-regex '^gvplugin_incl_'

EXTRA_DIST += plugin/register
REGISTER = plugin='$(gvplugindir)/libgvplugin_incl.so.$(GV_PLUGIN_VERSION)' stock='$(GV_PLUGINDIR)' \
	gv_prefix='$(GV_PREFIX)' prefix='$(prefix)' system='$(REGISTER_PLUGIN)' DESTDIR='$(DESTDIR)' \
	$(SHELL) $(srcdir)/plugin/register
INSTALL_HOOKS += register-plugin
UNINSTALL_HOOKS += unregister-plugin

.PHONY: register-plugin unregister-plugin
register-plugin:
	$(REGISTER) install
unregister-plugin:
	$(REGISTER) uninstall
