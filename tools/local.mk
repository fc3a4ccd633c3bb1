TOOL_INCLUDES = $(AM_CPPFLAGS) -I$(srcdir)/tools -I$(srcdir) -DBINDIR='"$(bindir)"' \
	-DPKGLIBDIR='"$(pkglibdir)"' -DPKGLIBEXECDIR='"$(pkglibexecdir)"' \
	-DGRAPHVIZ_BINDIR='"$(GV_PREFIX)/bin"'

# What the three programs share. It is an archive, so each takes only what it calls.
noinst_LTLIBRARIES += tools/libtools.la
tools_libtools_la_CPPFLAGS = $(TOOL_INCLUDES)
tools_libtools_la_SOURCES = \
	plugin/entity.h plugin/png-header.h \
	tools/batch/draw.c tools/batch/draw.h \
	tools/batch/pool.c tools/batch/pool.h \
	tools/batch/dot-file.c tools/batch/dot-file.h \
	tools/commands/dot/call.c tools/commands/dot/call.h tools/commands/dot/real-dot.c \
	tools/store/cache.c tools/store/cache.h \
	tools/store/digest.c tools/store/digest.h \
	tools/store/entry.c tools/store/entry.h \
	tools/store/file.c tools/store/file.h \
	tools/store/key.c tools/store/key.h \
	tools/store/needs.c tools/store/needs.h \
	tools/tool.c tools/tool.h
tools_libtools_la_LIBADD = $(GLIB_LIBS) $(XXHASH_LIBS)

bin_PROGRAMS += bin/inclmap
bin_inclmap_CPPFLAGS = $(TOOL_INCLUDES)
bin_inclmap_SOURCES = \
	tools/batch/batch.c tools/batch/batch.h tools/batch/batch-private.h tools/batch/job.c \
	tools/batch/progress.c tools/batch/progress.h \
	tools/batch/sizes.c tools/batch/sizes.h \
	tools/commands/build.c \
	tools/commands/cache.c \
	tools/commands/env.c \
	tools/commands/graph.c \
	tools/commands/list.c \
	tools/commands/main.c tools/commands/commands.h \
	tools/store/folder.c tools/store/folder.h tools/store/folder-private.h \
	tools/store/origin.c tools/store/origin.h \
	tools/store/record.c tools/store/record.h \
	tools/store/set.c \
	tools/store/stamps.c tools/store/stamps.h \
	tools/store/sweep.c
bin_inclmap_LDADD = $(MIMALLOC_LIBS) tools/libtools.la lib/libinclmap.la $(RUN_PATH)
include tools/cli/local.mk
include tools/commands/answers/local.mk
include tools/commands/site/local.mk
include tools/commands/update/local.mk

bin_PROGRAMS += bin/inclmap-dot
bin_inclmap_dot_CPPFLAGS = $(TOOL_INCLUDES)
bin_inclmap_dot_SOURCES = tools/commands/dot/main.c
bin_inclmap_dot_LDADD = tools/libtools.la

pkglibexec_PROGRAMS = bin/inclmap-draw
bin_inclmap_draw_CPPFLAGS = $(TOOL_INCLUDES)
bin_inclmap_draw_SOURCES = tools/commands/dot/draw-main.c tools/commands/dot/ahead.c tools/commands/dot/ahead.h
bin_inclmap_draw_LDADD = $(MIMALLOC_LIBS) tools/libtools.la lib/libinclmap.la $(RUN_PATH)

# The programs hold the configured folders.
$(tools_libtools_la_OBJECTS) $(bin_inclmap_OBJECTS) $(bin_inclmap_dot_OBJECTS): config.status

# Doxygen's DOT_PATH is a folder that holds a program called dot.
INSTALL_HOOKS += install-stand-in
UNINSTALL_HOOKS += uninstall-stand-in
install-stand-in:
	$(MKDIR_P) '$(DESTDIR)$(pkglibexecdir)'
	$(LN_S) -fnr '$(DESTDIR)$(bindir)/inclmap-dot' '$(DESTDIR)$(pkglibexecdir)/dot'
uninstall-stand-in: uninstall-env
	rm -f '$(DESTDIR)$(pkglibexecdir)/dot'
	-rmdir '$(DESTDIR)$(pkglibexecdir)'

# The folder that `inclmap env` puts on PATH.
ENV_DIR = $(DESTDIR)$(pkglibexecdir)/env
ENGINES = neato fdp sfdp twopi circo osage patchwork
EXTRA_DIST += tools/commands/env-dot.sh
INSTALL_HOOKS += install-env
UNINSTALL_HOOKS += uninstall-env
install-env:
	$(MKDIR_P) '$(ENV_DIR)'
	sed 's|@''GRAPHVIZ_BINDIR@|$(GV_PREFIX)/bin|' $(srcdir)/tools/commands/env-dot.sh >'$(ENV_DIR)/dot'
	chmod 755 '$(ENV_DIR)/dot'
	for engine in $(ENGINES); do $(LN_S) -f dot '$(ENV_DIR)'/$$engine || exit; done
	$(LN_S) -fnr '$(DESTDIR)$(pkglibdir)/graphviz' '$(ENV_DIR)/inclmap-plugins'
uninstall-env:
	for name in dot $(ENGINES) inclmap-plugins; do rm -f '$(ENV_DIR)'/$$name; done
	-rmdir '$(ENV_DIR)'

completiondir = $(datadir)/bash-completion/completions
EXTRA_DIST += tools/completion.bash
INSTALL_HOOKS += install-completion
UNINSTALL_HOOKS += uninstall-completion
install-completion:
	$(MKDIR_P) '$(DESTDIR)$(completiondir)'
	$(INSTALL_DATA) $(srcdir)/tools/completion.bash '$(DESTDIR)$(completiondir)/inclmap'
uninstall-completion:
	rm -f '$(DESTDIR)$(completiondir)/inclmap'
