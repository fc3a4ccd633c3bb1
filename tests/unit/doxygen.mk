UNIT_TESTS += tests/unit/doxyfile
tests_unit_doxyfile_CPPFLAGS = $(UNIT_INCLUDES)
tests_unit_doxyfile_LDADD = $(UNIT_LIBS)
