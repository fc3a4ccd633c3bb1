bin_inclmap_SOURCES += \
	tools/commands/site/assets.c \
	tools/commands/site/file-page.c \
	tools/commands/site/folder-pages.c \
	tools/commands/site/html.c tools/commands/site/html.h \
	tools/commands/site/index-page.c \
	tools/commands/site/site.c tools/commands/site/site.h

# The assets, as the bytes of array initializers.
SITE_ASSETS = tools/commands/site/site.css tools/commands/site/site.js
EXTRA_DIST += $(SITE_ASSETS)
BUILT_SOURCES += $(SITE_ASSETS:=.inc)
CLEANFILES += $(SITE_ASSETS:=.inc)
tools/commands/site/site.%.inc: tools/commands/site/site.%
	$(AM_V_GEN)$(MKDIR_P) tools/commands/site && od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g' >$@.tmp \
		&& mv $@.tmp $@
