noinst_LTLIBRARIES += lib/librender.la
STAGES += lib/librender.la
lib_librender_la_CPPFLAGS = $(RENDER_CPPFLAGS)
lib_librender_la_SOURCES = \
	lib/render/builds.c lib/render/builds.h \
	lib/render/drawing.c \
	lib/render/fingerprint.c \
	lib/render/from-graph.c \
	lib/render/formats.c lib/render/formats.h \
	lib/render/messages.c lib/render/messages.h \
	lib/render/parse.c lib/render/parse.h \
	lib/render/renderer.c lib/render/renderer.h \
	lib/render/text-cache.c lib/render/text-cache.h
lib_librender_la_LIBADD = plugin/libformats.la -lgvplugin_core -lgvplugin_dot_layout
