noinst_LTLIBRARIES += lib/libgraph.la
STAGES += lib/libgraph.la
lib_libgraph_la_SOURCES = \
	lib/graph/chains.c \
	lib/graph/digraph.c lib/graph/digraph.h \
	lib/graph/edges.c \
	lib/graph/fragment.c \
	lib/graph/group.c \
	lib/graph/labels.c \
	lib/graph/links.c lib/graph/links.h \
	lib/graph/measure.c lib/graph/measure.h \
	lib/graph/overview.c lib/graph/overview.h \
	lib/graph/reach.c lib/graph/reach.h \
	lib/graph/readable-look.c \
	lib/graph/reduce.c \
	lib/graph/dot.c lib/graph/dot.h \
	lib/graph/doxygen-look.c \
	lib/graph/doxygen-options.c lib/graph/doxygen-options.h \
	lib/graph/graph.c \
	lib/graph/names.c lib/graph/names.h \
	lib/graph/options.c lib/graph/options.h \
	lib/graph/view.c lib/graph/view.h
lib_libgraph_la_LIBADD = $(GLIB_LIBS)
