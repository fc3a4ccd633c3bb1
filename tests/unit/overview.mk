UNIT_TESTS += tests/unit/overview-truth
tests_unit_overview_truth_CPPFLAGS = $(UNIT_INCLUDES)
tests_unit_overview_truth_LDADD = $(UNIT_LIBS)
