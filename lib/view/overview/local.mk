lib_libview_la_SOURCES += \
	lib/view/overview/edges.c \
	lib/view/overview/fragment.c \
	lib/view/overview/group.c \
	lib/view/overview/labels.c \
	lib/view/overview/look.c \
	lib/view/overview/measure.c lib/view/overview/measure.h \
	lib/view/overview/overview.c lib/view/overview/overview.h \
	lib/view/overview/reach.c lib/view/overview/reach.h \
	lib/view/overview/reduce.c
