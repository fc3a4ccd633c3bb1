noinst_LTLIBRARIES += lib/libindex.la
STAGES += lib/libindex.la
lib_libindex_la_SOURCES = lib/error.c lib/error.h lib/index.c lib/index.h lib/index-seal.c \
	lib/list/list.h lib/list/read.c lib/list/write.c
lib_libindex_la_LIBADD = $(GLIB_LIBS)

lib_LTLIBRARIES = lib/libinclmap.la
include_HEADERS = lib/inclmap.h
pkgconfig_DATA = lib/inclmap.pc
lib_libinclmap_la_SOURCES =
lib_libinclmap_la_LIBADD = $(STAGES)
lib_libinclmap_la_LDFLAGS = -version-info 0:0:0 -no-undefined -export-symbols-regex '^inclmap_'
