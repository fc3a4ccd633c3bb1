AC_PREREQ([2.69])
AC_INIT([inclmap], [0.2.0])
AC_CONFIG_SRCDIR([lib/inclmap.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([m4])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-pax -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AC_PROG_LN_S
AM_PROG_AR
LT_INIT([disable-static])
PKG_PROG_PKG_CONFIG
PKG_INSTALLDIR

INCLMAP_GRAPHVIZ
INCLMAP_PKG([GLIB], [glib-2.0 >= 2.70])
dnl So that a newer GLib does not warn of calls whose replacements 2.70 lacks.
GLIB_CFLAGS="$GLIB_CFLAGS -DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_70"
INCLMAP_PKG([XXHASH], [libxxhash >= 0.8])
INCLMAP_PKG([XML], [libxml-2.0])
INCLMAP_PKG([ZLIB], [zlib])
INCLMAP_PKG([JANSSON], [jansson])
PKG_CHECK_MODULES([CMOCKA], [cmocka], [have_cmocka=yes], [have_cmocka=no])
AM_CONDITIONAL([HAVE_CMOCKA], [test "$have_cmocka" = yes])

AC_ARG_WITH([mimalloc],
  [AS_HELP_STRING([--without-mimalloc], [do not link inclmap with mimalloc, which speeds up layout])])
dnl Sanitizers bring their own allocator.
AS_CASE([$CFLAGS], [*-fsanitize=*], [with_mimalloc=no])
AS_IF([test "$with_mimalloc" != no],
  [AC_CHECK_LIB([mimalloc], [mi_malloc],
    [dnl No code of ours calls it, so the linker would drop it.
     AC_SUBST([MIMALLOC_LIBS], ['-Wl,--push-state,--no-as-needed,-lmimalloc,--pop-state'])])])

dnl libtool leaves /usr/local/lib out of run paths, where the loader looks only after ldconfig.
AS_IF([test "$prefix" != /usr], [AC_SUBST([RUN_PATH], ['-Wl,-rpath,${libdir}'])])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
WARNING_CFLAGS="-Wall -Wextra -Wconversion -Wstrict-prototypes -Wmissing-prototypes"
AS_IF([test "$enable_werror" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
AC_SUBST([WARNING_CFLAGS])

AC_CONFIG_FILES([Makefile lib/inclmap.pc])
AC_OUTPUT
