bin_inclmap_SOURCES += \
	tools/commands/answers/answers.c tools/commands/answers/answers.h \
	tools/commands/answers/json.c tools/commands/answers/json.h \
	tools/commands/answers/names.c tools/commands/answers/names.h \
	tools/commands/answers/table.c tools/commands/answers/table.h \
	tools/commands/cost.c \
	tools/commands/cycles.c \
	tools/commands/deps.c \
	tools/commands/diff/diff.c \
	tools/commands/diff/picture.c tools/commands/diff/picture.h \
	tools/commands/diff/print.c tools/commands/diff/print.h \
	tools/commands/diff/sides.c tools/commands/diff/sides.h \
	tools/commands/why.c
bin_inclmap_CPPFLAGS += $(JANSSON_CFLAGS)
bin_inclmap_LDADD += $(JANSSON_LIBS)
