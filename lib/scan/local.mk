noinst_LTLIBRARIES += lib/libscan.la
STAGES += lib/libscan.la
lib_libscan_la_CPPFLAGS = $(AM_CPPFLAGS) $(JANSSON_CFLAGS)
lib_libscan_la_LIBADD = $(GLIB_LIBS) $(JANSSON_LIBS)
lib_libscan_la_SOURCES = \
	lib/scan/compiler.c \
	lib/scan/condition.c lib/scan/condition.h \
	lib/scan/config.c \
	lib/scan/database.c \
	lib/scan/diagnose.c \
	lib/scan/doxyfile.c \
	lib/scan/expand.c lib/scan/expand.h \
	lib/scan/flags.c \
	lib/scan/lex.c lib/scan/lex.h \
	lib/scan/macros.c lib/scan/macros.h \
	lib/scan/paths.c \
	lib/scan/plain.c \
	lib/scan/report.c \
	lib/scan/scan.c lib/scan/scan.h \
	lib/scan/schedule.c \
	lib/scan/search.c \
	lib/scan/source.c \
	lib/scan/standard.c \
	lib/scan/unit.c \
	lib/scan/walk.c
