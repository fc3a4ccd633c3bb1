noinst_LTLIBRARIES += lib/libinput.la
STAGES += lib/libinput.la
lib_libinput_la_CPPFLAGS = $(AM_CPPFLAGS) $(XML_CFLAGS) $(JANSSON_CFLAGS)
lib_libinput_la_LIBADD = $(GLIB_LIBS) $(XML_LIBS) $(JANSSON_LIBS)
lib_libinput_la_SOURCES =
include lib/input/list/local.mk
include lib/input/xml/local.mk
include lib/input/compile/local.mk
include lib/input/scan/local.mk
include lib/input/doxygen/local.mk
