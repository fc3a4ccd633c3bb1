dnl INCLMAP_PKG(PREFIX, MODULES)
dnl PKG_CHECK_MODULES, with the package's headers marked as system headers so
dnl that our warning flags apply to our code alone.
AC_DEFUN([INCLMAP_PKG], [
PKG_CHECK_MODULES([$1], [$2])
$1_CFLAGS=`echo " [$]$1_CFLAGS" | sed 's/ -I/ -isystem /g'`
])
