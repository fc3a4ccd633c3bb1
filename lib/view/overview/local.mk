lib_libview_la_SOURCES += \
	lib/view/overview/census.c lib/view/overview/census.h \
	lib/view/overview/colours.c lib/view/overview/colours.h \
	lib/view/overview/conditions.c \
	lib/view/overview/edges.c \
	lib/view/overview/fragment.c \
	lib/view/overview/group.c \
	lib/view/overview/key.c \
	lib/view/overview/labels.c \
	lib/view/overview/lists.c \
	lib/view/overview/look.c \
	lib/view/overview/measure.c lib/view/overview/measure.h \
	lib/view/overview/overview.c lib/view/overview/overview.h \
	lib/view/overview/ranks.c \
	lib/view/overview/reach.c lib/view/overview/reach.h \
	lib/view/overview/reduce.c \
	lib/view/overview/tables.c lib/view/overview/tables.h
