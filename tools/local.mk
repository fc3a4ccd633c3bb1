TOOL_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tools

bin_PROGRAMS += bin/inclmap
bin_inclmap_CPPFLAGS = $(TOOL_CPPFLAGS)
bin_inclmap_SOURCES = \
	tools/cli.c tools/cli.h \
	tools/commands.h \
	tools/doxyfile.c \
	tools/main.c \
	tools/print.c \
	tools/project.c tools/project.h \
	tools/sources.c \
	tools/tool.c tools/tool.h \
	tools/view-options.c
bin_inclmap_LDADD = lib/libinclmap.la $(GLIB_LIBS) $(XXHASH_LIBS)
