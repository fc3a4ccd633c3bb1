bin_inclmap_SOURCES += \
	tools/cli/cli.c tools/cli/cli.h \
	tools/cli/doxyfile.c \
	tools/cli/project.c tools/cli/project.h \
	tools/cli/sources.c \
	tools/cli/view-options.c
