UNIT_TESTS += tests/unit/list-round-trip
tests_unit_list_round_trip_CPPFLAGS = $(UNIT_INCLUDES)
tests_unit_list_round_trip_LDADD = $(UNIT_LIBS)
