dist_man_MANS = docs/man/inclmap.1 docs/man/inclmap-dot.1 docs/man/inclmap.3 \
	docs/man/inclmap-formats.7

# Forges render README.md. README is a link to it.
EXTRA_DIST += README.md

# Installed with their folders, so that the links between them hold.
nobase_dist_doc_DATA = COPYING NEWS README \
	docs/architecture.md docs/build.md docs/cache.md docs/databases.md docs/doc-sites.md \
	docs/doxygen.md docs/folders.md docs/include-list.md docs/overview.md docs/overview.png \
	docs/performance.md docs/questions.md docs/site.md docs/sources.md \
	examples/include-tree.c examples/overview.c examples/print-map.c examples/shards.sh \
	examples/doxygen/CMakeLists.txt examples/doxygen/Doxyfile examples/doxygen/Makefile \
	examples/doxygen/src/main.c examples/doxygen/src/path.c examples/doxygen/src/path.h \
	examples/doxygen/src/point.h \
	examples/mkdocs/Makefile examples/mkdocs/mkdocs.yml examples/mkdocs/docs/index.md \
	examples/mkdocs/docs/api/index.md \
	examples/sphinx/Makefile examples/sphinx/conf.py examples/sphinx/index.rst \
	examples/sphinx/api/includes.rst
