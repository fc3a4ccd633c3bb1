# One Makefile for the whole tree. Each folder's local.mk adds to these lists.
ACLOCAL_AMFLAGS = -I m4
AM_CPPFLAGS = -include config.h -I$(srcdir)/lib $(GVC_CFLAGS) $(GLIB_CFLAGS) $(XXHASH_CFLAGS) \
	$(CMOCKA_CFLAGS)
AM_CFLAGS = -std=c11 $(WARNING_CFLAGS)

bin_PROGRAMS =
check_PROGRAMS =
EXTRA_PROGRAMS =
noinst_LTLIBRARIES =
BUILT_SOURCES =
CLEANFILES =
EXTRA_DIST =

# The library's stages, as convenience libraries; unit tests link these to reach internals.
STAGES =
# Targets to run after `make install` and before `make uninstall`.
INSTALL_HOOKS =
UNINSTALL_HOOKS =

include plugin/local.mk
include lib/local.mk
include tools/local.mk
include docs/local.mk
include tests/local.mk

install-data-hook: $(INSTALL_HOOKS)
uninstall-hook: $(UNINSTALL_HOOKS)
