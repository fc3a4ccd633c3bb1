noinst_LTLIBRARIES += lib/libdoxygen.la
STAGES += lib/libdoxygen.la
lib_libdoxygen_la_CPPFLAGS = $(AM_CPPFLAGS) $(XML_CFLAGS)
lib_libdoxygen_la_LIBADD = $(GLIB_LIBS) $(XML_LIBS)
lib_libdoxygen_la_SOURCES = \
	lib/doxygen/doxyfile-parse.c \
	lib/doxygen/doxyfile-xml.c \
	lib/doxygen/doxyfile.c lib/doxygen/doxyfile.h \
	lib/doxygen/layout.c \
	lib/doxygen/names.c lib/doxygen/names.h \
	lib/doxygen/options.h \
	lib/doxygen/sources.c \
	lib/doxygen/tooltip.c \
	lib/doxygen/xml.c lib/doxygen/xml.h
