bin_inclmap_SOURCES += \
	tools/update/file-list.c tools/update/file-list.h \
	tools/update/file-page.c tools/update/file-page.h \
	tools/update/links.c tools/update/links.h \
	tools/update/markup.c tools/update/markup.h \
	tools/update/png.c tools/update/png.h \
	tools/update/svg.c tools/update/svg.h \
	tools/update/adopt.c tools/update/adopt.h \
	tools/update/calibrate.c \
	tools/update/match.c \
	tools/update/refresh.c tools/update/refresh.h \
	tools/update/survey.c tools/update/survey.h \
	tools/update/update.c
bin_inclmap_CPPFLAGS += $(XML_CFLAGS) $(ZLIB_CFLAGS)
bin_inclmap_LDADD += $(XML_LIBS) $(ZLIB_LIBS)
