bin_inclmap_SOURCES += \
	tools/commands/update/file-list.c tools/commands/update/file-list.h \
	tools/commands/update/file-page.c tools/commands/update/file-page.h \
	tools/commands/update/links.c tools/commands/update/links.h \
	tools/commands/update/markup.c tools/commands/update/markup.h \
	tools/commands/update/png.c tools/commands/update/png.h \
	tools/commands/update/svg.c tools/commands/update/svg.h \
	tools/commands/update/adopt.c tools/commands/update/adopt.h \
	tools/commands/update/calibrate.c \
	tools/commands/update/match.c \
	tools/commands/update/refresh.c tools/commands/update/refresh.h \
	tools/commands/update/survey.c tools/commands/update/survey.h \
	tools/commands/update/update.c
bin_inclmap_CPPFLAGS += $(XML_CFLAGS) $(ZLIB_CFLAGS)
bin_inclmap_LDADD += $(XML_LIBS) $(ZLIB_LIBS)
