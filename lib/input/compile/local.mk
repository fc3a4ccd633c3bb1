lib_libinput_la_SOURCES += \
	lib/input/compile/borrow.c \
	lib/input/compile/builds.c lib/input/compile/builds.h \
	lib/input/compile/charset.c lib/input/compile/charset.h \
	lib/input/compile/command.c lib/input/compile/command.h \
	lib/input/compile/compiler.c lib/input/compile/compiler.h \
	lib/input/compile/config.c lib/input/compile/config.h \
	lib/input/compile/cuda.c lib/input/compile/cuda.h \
	lib/input/compile/database.c lib/input/compile/database.h \
	lib/input/compile/doxyfile.c \
	lib/input/compile/driver.c lib/input/compile/driver.h \
	lib/input/compile/flags.c lib/input/compile/flags.h \
	lib/input/compile/generated.c lib/input/compile/generated.h \
	lib/input/compile/inputs.c lib/input/compile/inputs.h \
	lib/input/compile/language.c lib/input/compile/language.h \
	lib/input/compile/moved.c lib/input/compile/moved.h \
	lib/input/compile/options.c lib/input/compile/options.h \
	lib/input/compile/origin.c lib/input/compile/origin.h \
	lib/input/compile/probe.c lib/input/compile/probe.h \
	lib/input/compile/program.c lib/input/compile/program.h \
	lib/input/compile/reader.h \
	lib/input/compile/spelling.c lib/input/compile/spelling.h \
	lib/input/compile/target.c lib/input/compile/target.h \
	lib/input/compile/toolchain.c lib/input/compile/toolchain.h \
	lib/input/compile/values.c \
	lib/input/compile/windows-kits.c lib/input/compile/windows-kits.h \
	lib/input/compile/words.c lib/input/compile/words.h
