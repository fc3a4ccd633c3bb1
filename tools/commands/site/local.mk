bin_inclmap_SOURCES += \
	tools/commands/site/assets.c \
	tools/commands/site/cycles.c \
	tools/commands/site/data.c \
	tools/commands/site/file-page.c \
	tools/commands/site/folders.c \
	tools/commands/site/graphs.c \
	tools/commands/site/html.c tools/commands/site/html.h \
	tools/commands/site/index-page.c \
	tools/commands/site/json.c tools/commands/site/json.h \
	tools/commands/site/model.c tools/commands/site/model.h \
	tools/commands/site/pages.c \
	tools/commands/site/site.c tools/commands/site/site.h \
	tools/commands/site/surroundings.c tools/commands/site/surroundings.h \
	tools/commands/site/tables.c tools/commands/site/tables.h

# Each after those that it imports.
SITE_MODULES = \
	tools/commands/site/scripts/elements.js \
	tools/commands/site/scripts/data.js \
	tools/commands/site/scripts/memory.js \
	tools/commands/site/scripts/graph.js \
	tools/commands/site/scripts/units.js \
	tools/commands/site/scripts/answers.js \
	tools/commands/site/scripts/names.js \
	tools/commands/site/scripts/match.js \
	tools/commands/site/scripts/search.js \
	tools/commands/site/scripts/long-list.js \
	tools/commands/site/scripts/picture.js \
	tools/commands/site/scripts/boxes.js \
	tools/commands/site/scripts/file-page.js \
	tools/commands/site/scripts/folder-page.js \
	tools/commands/site/scripts/tables.js \
	tools/commands/site/scripts/main.js
SITE_ARRAYS = tools/commands/site/site.css.inc tools/commands/site/site.js.inc
EXTRA_DIST += tools/commands/site/site.css $(SITE_MODULES)
BUILT_SOURCES += $(SITE_ARRAYS)
CLEANFILES += $(SITE_ARRAYS)

# Write standard input as the bytes of an array initializer.
SITE_BYTES = od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g' >$@.tmp && mv $@.tmp $@

tools/commands/site/site.css.inc: tools/commands/site/site.css
	$(AM_V_GEN)$(MKDIR_P) $(@D) && cat $< | $(SITE_BYTES)

# Browsers load no modules from file://, so they are joined in one block. An import must therefore
# be one line that renames nothing, and no two modules may have a top-level name in common.
tools/commands/site/site.js.inc: $(SITE_MODULES)
	$(AM_V_GEN)$(MKDIR_P) $(@D) && \
	{ echo "'use strict'; {" && sed -e '/^import /d' -e 's/^export //' $^ && echo '}'; } | $(SITE_BYTES)
