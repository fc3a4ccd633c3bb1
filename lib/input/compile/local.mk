lib_libinput_la_SOURCES += \
	lib/input/compile/compiler.c \
	lib/input/compile/config.c \
	lib/input/compile/database.c \
	lib/input/compile/doxyfile.c \
	lib/input/compile/flags.c
