noinst_LTLIBRARIES += lib/libquery.la
STAGES += lib/libquery.la
lib_libquery_la_LIBADD = $(GLIB_LIBS)
lib_libquery_la_SOURCES = \
	lib/query/chains.c lib/query/chains.h \
	lib/query/cost.c \
	lib/query/cut.c \
	lib/query/cycles.c lib/query/cycles.h \
	lib/query/deps.c \
	lib/query/diff.c lib/query/diff.h lib/query/diff-total.c \
	lib/query/digraph.c lib/query/digraph.h lib/query/dominators.c lib/query/flow.c \
	lib/query/facts.c lib/query/facts.h \
	lib/query/folder-cycles.c \
	lib/query/followed.c lib/query/followed.h \
	lib/query/search.c lib/query/search.h \
	lib/query/selection.c lib/query/selection.h \
	lib/query/sweep.c lib/query/sweep.h \
	lib/query/why.c lib/query/why.h
include lib/query/folders/local.mk
