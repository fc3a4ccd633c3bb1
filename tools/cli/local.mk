bin_inclmap_SOURCES += \
	tools/cli/batch-options.c tools/cli/batch-options.h \
	tools/cli/cli.c tools/cli/cli.h \
	tools/cli/choice.c tools/cli/choice.h \
	tools/cli/doxyfile.c tools/cli/doxyfile.h \
	tools/cli/find.c \
	tools/cli/output.c tools/cli/output.h \
	tools/cli/project.c tools/cli/project.h \
	tools/cli/sources.c tools/cli/sources.h \
	tools/cli/view-options.c
