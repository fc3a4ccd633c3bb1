bin_inclmap_SOURCES += \
	tools/site/assets.c \
	tools/site/chains.c \
	tools/site/file-page.c \
	tools/site/folder-pages.c \
	tools/site/html.c tools/site/html.h \
	tools/site/index-page.c \
	tools/site/site.c tools/site/site.h

# The assets, as the bytes of array initializers.
SITE_ASSETS = tools/site/site.css tools/site/site.js
EXTRA_DIST += $(SITE_ASSETS)
BUILT_SOURCES += $(SITE_ASSETS:=.inc)
CLEANFILES += $(SITE_ASSETS:=.inc)
tools/site/site.%.inc: tools/site/site.%
	$(AM_V_GEN)$(MKDIR_P) tools/site && od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g' >$@.tmp \
		&& mv $@.tmp $@
