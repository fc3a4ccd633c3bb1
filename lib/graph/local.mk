noinst_LTLIBRARIES += lib/libgraph.la
STAGES += lib/libgraph.la
lib_libgraph_la_SOURCES = \
	lib/graph/dot.c lib/graph/dot.h \
	lib/graph/doxygen-look.c \
	lib/graph/doxygen-options.c lib/graph/doxygen-options.h \
	lib/graph/graph.c \
	lib/graph/names.c lib/graph/names.h \
	lib/graph/options.c lib/graph/options.h \
	lib/graph/view.c lib/graph/view.h
lib_libgraph_la_LIBADD = $(GLIB_LIBS)
