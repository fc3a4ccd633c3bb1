noinst_LTLIBRARIES += lib/libquery.la
STAGES += lib/libquery.la
lib_libquery_la_LIBADD = $(GLIB_LIBS)
lib_libquery_la_SOURCES = \
	lib/query/chains.c \
	lib/query/digraph.c lib/query/digraph.h
