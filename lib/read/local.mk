noinst_LTLIBRARIES += lib/libread.la
STAGES += lib/libread.la
lib_libread_la_CPPFLAGS = $(AM_CPPFLAGS) $(XML_CFLAGS)
lib_libread_la_SOURCES = \
	lib/read/doxyfile.c lib/read/doxyfile.h \
	lib/read/doxyfile-parse.c
lib_libread_la_LIBADD = $(GLIB_LIBS) $(XML_LIBS)
