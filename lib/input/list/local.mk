lib_libinput_la_SOURCES += \
	lib/input/list/list.h \
	lib/input/list/read.c \
	lib/input/list/rows.c lib/input/list/rows.h \
	lib/input/list/write.c
