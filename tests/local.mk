# `make check` installs into stage/ and tests that. `make check ONLY="list build"` runs just the
# test files and unit programs of those names.
STAGE = $(abs_builddir)/stage
STAGED = stage='$(STAGE)' bindir='$(bindir)' libdir='$(libdir)' libexecdir='$(libexecdir)' \
	prefix='$(prefix)' builddir='$(abs_builddir)' srcdir='$(abs_srcdir)' \
	gv_prefix='$(GV_PREFIX)' CC='$(CC)' CFLAGS='$(CFLAGS)' LDFLAGS='$(LDFLAGS)' \
	PKG_CONFIG_PATH='$(PKG_CONFIG_PATH)' $(srcdir)/tests/staged

# The other programs have flags of their own, so these reach only the unit tests.
LDADD = $(STAGES) $(CMOCKA_LIBS)
UNIT_TESTS = tests/unit/doxyfile tests/unit/folder-truth tests/unit/list-round-trip \
	tests/unit/overview-truth tests/unit/questions-truth
if HAVE_CMOCKA
check_PROGRAMS += $(UNIT_TESTS)
endif

.PHONY: stage bench
stage: all
	$(AM_V_GEN)rm -rf stage && $(MAKE) $(AM_MAKEFLAGS) -s install DESTDIR='$(STAGE)' >stage.log 2>&1 \
		|| { cat stage.log; exit 1; }
	@sed -Ei 's,^(prefix|exec_prefix|libdir|includedir)=/,\1=$(STAGE)/,' \
		'$(STAGE)$(pkgconfigdir)/inclmap.pc'

check-local: stage
	@ONLY='$(ONLY)' $(STAGED) $(srcdir)/tests/run $(UNIT_TESTS)

bench: stage
	@$(STAGED) $(srcdir)/tests/bench/run $(ONLY)

clean-local:
	rm -rf stage stage.log

EXTRA_DIST += .gitignore quickstart tests

dist-hook:
	find '$(distdir)' \( -name node_modules -o -name .deps -o -name .libs -o -name .dirstamp \
		-o -name '*.o' \) -prune -exec rm -rf {} +
