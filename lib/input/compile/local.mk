lib_libinput_la_SOURCES += \
	lib/input/compile/compiler.c lib/input/compile/compiler.h \
	lib/input/compile/config.c lib/input/compile/config.h \
	lib/input/compile/database.c lib/input/compile/database.h \
	lib/input/compile/doxyfile.c \
	lib/input/compile/flags.c lib/input/compile/flags.h \
	lib/input/compile/inputs.c lib/input/compile/inputs.h \
	lib/input/compile/language.c lib/input/compile/language.h
