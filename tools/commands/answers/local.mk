bin_inclmap_SOURCES += \
	tools/commands/answers/answers.c tools/commands/answers/answers.h \
	tools/commands/cycles.c \
	tools/commands/why.c
