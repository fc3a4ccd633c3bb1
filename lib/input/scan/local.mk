lib_libinput_la_SOURCES += \
	lib/input/scan/ahead.c lib/input/scan/ahead.h \
	lib/input/scan/arena.c lib/input/scan/arena.h \
	lib/input/scan/base.c lib/input/scan/base.h \
	lib/input/scan/bytes.c lib/input/scan/bytes.h \
	lib/input/scan/census.c lib/input/scan/census.h \
	lib/input/scan/condition.c lib/input/scan/condition.h \
	lib/input/scan/definitions.c lib/input/scan/definitions.h \
	lib/input/scan/describe.c lib/input/scan/describe.h \
	lib/input/scan/diagnose.c \
	lib/input/scan/edges.c lib/input/scan/edges.h \
	lib/input/scan/exceptions.c \
	lib/input/scan/expand.c lib/input/scan/expand.h \
	lib/input/scan/judge.c lib/input/scan/judge.h \
	lib/input/scan/lex.c lib/input/scan/lex.h \
	lib/input/scan/links.c lib/input/scan/links.h \
	lib/input/scan/listing.c lib/input/scan/listing.h \
	lib/input/scan/macros.c lib/input/scan/macros.h \
	lib/input/scan/memo.c lib/input/scan/memo.h \
	lib/input/scan/outline.c lib/input/scan/outline.h \
	lib/input/scan/paths.c lib/input/scan/paths.h \
	lib/input/scan/plain.c lib/input/scan/plain.h \
	lib/input/scan/prelude.c lib/input/scan/prelude.h \
	lib/input/scan/preprocess.c lib/input/scan/preprocess.h \
	lib/input/scan/report.c lib/input/scan/report.h \
	lib/input/scan/scan.c lib/input/scan/scan.h \
	lib/input/scan/schedule.c lib/input/scan/schedule.h \
	lib/input/scan/script.c lib/input/scan/script.h \
	lib/input/scan/search.c lib/input/scan/search.h \
	lib/input/scan/source.c lib/input/scan/source.h \
	lib/input/scan/standard.c lib/input/scan/standard.h \
	lib/input/scan/text.c lib/input/scan/text.h \
	lib/input/scan/threads.c lib/input/scan/threads.h \
	lib/input/scan/trail.c lib/input/scan/trail.h \
	lib/input/scan/unit.c lib/input/scan/unit.h \
	lib/input/scan/walk.c lib/input/scan/walk.h \
	lib/input/scan/worker.c lib/input/scan/worker.h
