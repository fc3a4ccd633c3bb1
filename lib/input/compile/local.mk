lib_libinput_la_SOURCES += \
	lib/input/compile/borrow.c \
	lib/input/compile/builds.c lib/input/compile/builds.h \
	lib/input/compile/charset.c lib/input/compile/charset.h \
	lib/input/compile/compiler.c lib/input/compile/compiler.h \
	lib/input/compile/config.c lib/input/compile/config.h \
	lib/input/compile/database.c lib/input/compile/database.h \
	lib/input/compile/doxyfile.c \
	lib/input/compile/flags.c lib/input/compile/flags.h \
	lib/input/compile/inputs.c lib/input/compile/inputs.h \
	lib/input/compile/language.c lib/input/compile/language.h \
	lib/input/compile/spelling.c lib/input/compile/spelling.h
