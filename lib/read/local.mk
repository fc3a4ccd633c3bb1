noinst_LTLIBRARIES += lib/libread.la
STAGES += lib/libread.la
lib_libread_la_CPPFLAGS = $(AM_CPPFLAGS) $(XML_CFLAGS)
lib_libread_la_SOURCES = \
	lib/read/compound.c lib/read/compound.h \
	lib/read/documented.c \
	lib/read/doxyfile.c lib/read/doxyfile.h \
	lib/read/doxyfile-parse.c \
	lib/read/doxyfile-xml.c \
	lib/read/property.c \
	lib/read/tags.c lib/read/tags.h \
	lib/read/tooltip.c \
	lib/read/xml.c lib/read/xml.h \
	lib/read/xml-folder.c
lib_libread_la_LIBADD = $(GLIB_LIBS) $(XML_LIBS)
