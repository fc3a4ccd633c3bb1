lib_libinput_la_SOURCES += \
	lib/input/doxygen/branches.c lib/input/doxygen/branches.h \
	lib/input/doxygen/comments.c lib/input/doxygen/comments.h \
	lib/input/doxygen/files.c lib/input/doxygen/files.h \
	lib/input/doxygen/preprocessor.c
