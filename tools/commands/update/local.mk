bin_inclmap_SOURCES += \
	tools/commands/update/ages.c tools/commands/update/ages.h \
	tools/commands/update/apply.c tools/commands/update/apply.h \
	tools/commands/update/calibrate.c tools/commands/update/calibrate.h \
	tools/commands/update/causes.c tools/commands/update/causes.h \
	tools/commands/update/earlier.c tools/commands/update/earlier.h \
	tools/commands/update/evidence.c \
	tools/commands/update/file-list.c tools/commands/update/file-list.h \
	tools/commands/update/file-page.c tools/commands/update/file-page.h \
	tools/commands/update/include-list.c tools/commands/update/include-list.h \
	tools/commands/update/likeness.c tools/commands/update/likeness.h \
	tools/commands/update/links.c tools/commands/update/links.h \
	tools/commands/update/listing.c tools/commands/update/listing.h \
	tools/commands/update/locate.c \
	tools/commands/update/look.c tools/commands/update/look.h \
	tools/commands/update/markup.c tools/commands/update/markup.h \
	tools/commands/update/match.c tools/commands/update/match.h \
	tools/commands/update/merge.c \
	tools/commands/update/overview.c tools/commands/update/overview.h \
	tools/commands/update/overview-svg.c \
	tools/commands/update/plan.c tools/commands/update/plan.h \
	tools/commands/update/png.c tools/commands/update/png.h \
	tools/commands/update/readings.c \
	tools/commands/update/recall.c \
	tools/commands/update/journal.c tools/commands/update/journal.h \
	tools/commands/update/refresh.c tools/commands/update/refresh.h \
	tools/commands/update/site-index.c tools/commands/update/site-index.h \
	tools/commands/update/sources.c tools/commands/update/sources.h \
	tools/commands/update/survey.c tools/commands/update/survey.h \
	tools/commands/update/svg.c tools/commands/update/svg.h \
	tools/commands/update/update.c \
	tools/commands/update/wishes.c tools/commands/update/wishes.h
bin_inclmap_CPPFLAGS += $(XML_CFLAGS) $(ZLIB_CFLAGS)
bin_inclmap_LDADD += $(XML_LIBS) $(ZLIB_LIBS)
