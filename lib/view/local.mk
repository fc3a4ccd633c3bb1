noinst_LTLIBRARIES += lib/libview.la
STAGES += lib/libview.la
lib_libview_la_LIBADD = $(GLIB_LIBS)
lib_libview_la_SOURCES = \
	lib/view/dot.c lib/view/dot.h \
	lib/view/doxygen-look.c \
	lib/view/doxygen-options.c \
	lib/view/folder-arrows.c lib/view/folder-arrows.h \
	lib/view/folders.c lib/view/folders.h \
	lib/view/full.c lib/view/full.h \
	lib/view/reached.c \
	lib/view/changes.c \
	lib/view/summary.c lib/view/summary.h lib/view/summary-look.c \
	lib/view/walk.c \
	lib/view/graph.c lib/view/graph.h \
	lib/view/links.c lib/view/links.h \
	lib/view/options.c lib/view/options.h \
	lib/view/view.c lib/view/view.h
include lib/view/overview/local.mk
