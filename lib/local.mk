# Highest first, as the linker needs them.
include lib/render/local.mk
include lib/view/local.mk
include lib/query/local.mk
include lib/input/local.mk
include lib/doxygen/local.mk
include lib/index/local.mk

lib_LTLIBRARIES = lib/libinclmap.la
include_HEADERS = lib/inclmap.h
pkgconfig_DATA = lib/inclmap.pc
lib_libinclmap_la_SOURCES =
lib_libinclmap_la_LIBADD = $(STAGES)
lib_libinclmap_la_LDFLAGS = -version-info 1:0:1 -no-undefined \
	-Wl,--version-script=$(srcdir)/lib/inclmap.sym
EXTRA_lib_libinclmap_la_DEPENDENCIES = lib/inclmap.sym
EXTRA_DIST += lib/inclmap.sym
