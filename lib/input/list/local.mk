lib_libinput_la_SOURCES += \
	lib/input/list/list.h \
	lib/input/list/read.c \
	lib/input/list/write.c
