noinst_LTLIBRARIES += lib/libindex.la
STAGES += lib/libindex.la
lib_libindex_la_LIBADD = $(GLIB_LIBS)
lib_libindex_la_SOURCES = \
	lib/index/directories.c \
	lib/index/error.c lib/index/error.h \
	lib/index/index.c lib/index/index.h lib/index/parts.h \
	lib/index/lines.c \
	lib/index/match.c \
	lib/index/merge.c lib/index/merge.h \
	lib/index/namesakes.c \
	lib/index/property.c \
	lib/index/seal.c \
	lib/index/text.c lib/index/text.h \
	lib/index/units.c
