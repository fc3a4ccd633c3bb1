lib_libinput_la_SOURCES += \
	lib/input/list/list.h \
	lib/input/list/read.c \
	lib/input/list/rows.c lib/input/list/rows.h \
	lib/input/list/sniff.c lib/input/list/sniff.h \
	lib/input/list/take.c \
	lib/input/list/write.c
