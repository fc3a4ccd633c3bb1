lib_libquery_la_SOURCES += \
	lib/query/folders/boxes.c lib/query/folders/boxes.h \
	lib/query/folders/layers.c lib/query/folders/layers.h \
	lib/query/folders/tree.c lib/query/folders/tree.h
