# `make docs` runs Doxygen with inclmap standing in for dot.
# `make graphs` redraws the include graphs of that site, without Doxygen.
# `make check-graphs` fails if they are out of date.
export INCLMAP_LIBEXEC ?= $(abspath $(dir $(shell command -v inclmap))../libexec/inclmap)

.PHONY: docs graphs check-graphs
docs:
	doxygen Doxyfile
graphs:
	inclmap update html --doxyfile Doxyfile
check-graphs:
	inclmap update html --doxyfile Doxyfile --check
