lib_libinput_la_SOURCES += \
	lib/input/xml/compound.c lib/input/xml/compound.h \
	lib/input/xml/documented.c lib/input/xml/documented.h \
	lib/input/xml/folder.c \
	lib/input/xml/tags.c lib/input/xml/tags.h
