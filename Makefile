# `make` builds build/mazepress. Other targets: setup demo test lint sanitize bench fuzz samples
# install uninstall dist deb clean.

VERSION := $(shell sed -n 's/.*VERSION "\(.*\)"/\1/p' src/base/version.h)
PREFIX ?= /usr/local
BUILD ?= build
CHECKED = -O1 -g -fno-omit-frame-pointer -fno-sanitize-recover=all
PKG_CONFIG ?= pkg-config
# The oldest compilers that will do. The checks use that release of clang's tools.
GCC_RELEASE = 16
CLANG_RELEASE = 22
CLANG = clang-$(CLANG_RELEASE)
CLANG_FORMAT = clang-format-$(CLANG_RELEASE)
CLANG_TIDY = clang-tidy-$(CLANG_RELEASE)
IS_CC_RECENT = printf '\043if __GNUC__ < $(GCC_RELEASE) && __clang_major__ < $(CLANG_RELEASE)\n\043error\n\043endif\n' | \
	$(CC) -E - >/dev/null 2>&1
# Where `cc` is too old and no other compiler is named, `make setup` installs clang.
ifeq ($(origin CC)$(shell $(IS_CC_RECENT) && echo -recent),default)
CC = $(CLANG)
COMPILER_PACKAGES = $(CLANG)
endif
# Optimising at link time saves a tenth, where the compiler and the linker can do it. It is probed
# once, at its first use, which is after `setup`.
LTO = $(eval LTO := $$(shell echo 'int main(void){}' | \
	$(CC) -flto=auto -x c -o /dev/null - 2>/dev/null && echo -flto=auto))$(LTO)
CFLAGS ?= -O2 -g $(LTO)
# Read when a colour is turned to CMYK.
PRESS_PROFILE ?= /usr/share/color/icc/ghostscript/default_cmyk.icc

MODULES = gio-2.0 pangocairo pangofc cairo-ps cairo-svg cairo-ft harfbuzz-subset gdk-pixbuf-2.0 \
	libdeflate zlib libpng libturbojpeg libwebpdemux libexif lcms2 yaml-0.1 jansson yajl
# Libraries that have no pkg-config file, each with a header of its name.
PLAIN_LIBRARIES = hpdf csv zint
# Debian's packages: to build, to run beside the libraries, and to test.
BUILD_PACKAGES = binutils libc6-dev pkg-config libglib2.0-dev libcairo2-dev libpango1.0-dev \
	libgdk-pixbuf-2.0-dev libhpdf-dev libdeflate-dev libpng-dev libyaml-dev libjansson-dev libcsv-dev \
	libturbojpeg0-dev libwebp-dev libexif-dev liblcms2-dev libyajl-dev libzint-dev
RUN_PACKAGES = fonts-inter fonts-quicksand fonts-ebgaramond fonts-cherrybomb librsvg2-common \
	webp-pixbuf-loader libgs-common
# For the built-in languages that those fonts lack, and for symbols.
SCRIPT_PACKAGES = fonts-dejavu-core fonts-noto-cjk fonts-symbola
TEST_PACKAGES = libcmocka-dev poppler-utils ghostscript qpdf mupdf-tools librsvg2-bin mandoc \
	fonts-noto-color-emoji strace time locales zbar-tools imagemagick
# `make setup GOAL` installs what that goal needs.
GOAL_PACKAGES_test = $(TEST_PACKAGES)
GOAL_PACKAGES_sanitize = $(TEST_PACKAGES)
GOAL_PACKAGES_lint = $(CLANG) $(CLANG_FORMAT) $(CLANG_TIDY) libcmocka-dev mandoc shellcheck
GOAL_PACKAGES_fuzz = $(CLANG) libclang-rt-$(CLANG_RELEASE)-dev
GOAL_PACKAGES_bench = hyperfine time libcmocka-dev librsvg2-bin ghostscript
GOAL_PACKAGES_samples = poppler-utils imagemagick
GOAL_PACKAGES_deb = dpkg-dev
PACKAGES = $(COMPILER_PACKAGES) $(BUILD_PACKAGES) $(RUN_PACKAGES) $(SCRIPT_PACKAGES) \
	$(foreach goal,$(MAKECMDGOALS),$(GOAL_PACKAGES_$(goal)))
SUDO = $(if $(filter 0,$(shell id -u)),,sudo)

# clang would blame us for the casts within GLib's macros.
CASTS := $(if $(findstring clang,$(CC) $(shell $(CC) --version 2>&1)),,-Wcast-qual)
WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow $(CASTS) -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wvla
# Fused multiply-adds would let one seed give different mazes on different processors.
COMPILE = -std=c23 -ffp-contract=off -fno-math-errno -pthread -Isrc $(WARNINGS) \
	-D_DEFAULT_SOURCE -DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_68 -DPRESS_PROFILE='"$(PRESS_PROFILE)"' \
	$(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(MODULES))) $(CPPFLAGS)
LIBS = $(shell $(PKG_CONFIG) --libs $(MODULES)) $(addprefix -l,$(PLAIN_LIBRARIES)) -lm -pthread

SOURCES = $(sort $(wildcard src/*/*.c))
DATA = $(sort $(wildcard templates/*.yaml)) $(sort $(wildcard templates/*/*))
LIBRARY = $(filter-out %/main.o,$(SOURCES:%.c=$(BUILD)/%.o)) $(BUILD)/builtin.o
PROGRAM = $(BUILD)/mazepress

$(PROGRAM): $(BUILD)/src/cli/main.o $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/%.o: %.c | $(BUILD)/ready
	@mkdir -p $(@D)
	$(CC) $(COMPILE) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/builtin.o: src/base/embed.awk src/base/builtin.h $(DATA) | $(BUILD)/ready
	awk -f $< $(DATA) | $(CC) $(COMPILE) $(CFLAGS) --embed-dir=. -x c -c -o $@ -

$(BUILD)/ready: | $(filter setup,$(MAKECMDGOALS))
	@$(IS_CC_RECENT) || { echo "$(CC) must be GCC $(GCC_RELEASE) or clang $(CLANG_RELEASE), or later." \
		"Name another with CC=, or on Debian run: make setup" >&2; exit 1; }
	@missing=; for module in $(MODULES); do \
		$(PKG_CONFIG) --exists $$module 2>/dev/null || missing="$$missing $$module"; done; \
	for name in $(PLAIN_LIBRARIES); do \
		echo "#include <$$name.h>" | $(CC) $(CPPFLAGS) -E - >/dev/null 2>&1 || missing="$$missing lib$$name"; done; \
	[ -z "$$missing" ] || { echo "Missing:$$missing. On Debian, run: make setup" >&2; exit 1; }
	@mkdir -p $(BUILD) && touch $@

setup:
	@missing=$$(for name in $(PACKAGES); do \
		dpkg-query -Wf '$${Status}' $$name 2>/dev/null | grep -q 'ok installed' || echo $$name; done); \
	[ -z "$$missing" ] || { $(SUDO) apt-get update && \
		$(SUDO) env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $$missing; }

demo: $(PROGRAM)
	test -s $(BUILD)/book.yaml || $(PROGRAM) new adults -o $(BUILD)/book.yaml
	$(PROGRAM) book $(BUILD)/book.yaml -o $(BUILD)/interior.pdf --cover $(BUILD)/cover.pdf

# Tests are a program for each C file, and scripts that one more program runs. They find the product
# and the sources through the environment. ONLY=cli/test_input or ONLY='cli/*' picks some.
ONLY = */test_*
TEST_FILES = $(sort $(wildcard $(foreach name,$(basename $(ONLY)),tests/$(name).c tests/$(name).sh)))
TEST_RUNS = $(addprefix run/,$(filter $(wildcard tests/*/test_*),$(TEST_FILES)))
TESTS = $(patsubst run/%.c,$(BUILD)/%,$(filter %.c,$(TEST_RUNS)))
RUNNER = $(BUILD)/tests/support/scripts
SUPPORT = $(filter-out $(RUNNER).o,$(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c)))
TEST_ENV = MAZEPRESS=$(abspath $(PROGRAM)) MAZEPRESS_ROOT=$(CURDIR)

$(BUILD)/tests/%.o: WARNINGS = -Wall -Wextra -Wno-missing-field-initializers

$(TESTS) $(BUILD)/tests/bench/panel: %: %.o $(SUPPORT) $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) -lcmocka

$(BUILD)/tests/bench/panel: $(BUILD)/tests/bench/learner.o

$(RUNNER): $(RUNNER).o $(SUPPORT)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) -lcmocka

# Each file is a target, so that -j runs them side by side.
test: $(PROGRAM) $(TESTS) $(RUNNER)
	$(if $(TEST_RUNS),,$(error No test file matches ONLY=$(ONLY)))
	@$(MAKE) --keep-going --output-sync=target --no-print-directory $(TEST_RUNS)

$(filter %.c,$(TEST_RUNS)): run/%.c: $(BUILD)/% $(PROGRAM)
	@echo $*.c; $(TEST_ENV) $< 2>&1

$(filter %.sh,$(TEST_RUNS)): run/%: $(RUNNER) $(PROGRAM)
	@echo $*; $(TEST_ENV) $< $* 2>&1

sweep:
	SWEEP_COUNT=2000 $(MAKE) test ONLY=publish/test_sweep

sanitize:
	G_SLICE=always-malloc LSAN_OPTIONS=suppressions=$(CURDIR)/tests/support/leaks.supp:print_suppressions=0 \
		$(MAKE) test BUILD=$(BUILD)/asan CFLAGS='$(CHECKED) -fsanitize=address,undefined,float-cast-overflow'
	$(MAKE) $(BUILD)/tsan/mazepress BUILD=$(BUILD)/tsan CFLAGS='$(CHECKED) -fsanitize=thread'
	tests/races.sh $(BUILD)/tsan/mazepress

lint: | $(BUILD)/ready
	$(CLANG_FORMAT) --dry-run --Werror src/*/*.[ch] tests/*/*.[ch]
	$(MAKE) -s $(SOURCES:%.c=$(BUILD)/lint/%.o) BUILD=$(BUILD)/lint CFLAGS='-O0 -Werror'
	$(MAKE) -s BUILD=$(BUILD)/clang CC=$(CLANG) CFLAGS='-O0 -Werror'
	shellcheck .ci/* samples/*.sh tests/*.sh tests/*/*.sh
	tests/layers.sh $(BUILD)/lint
	mandoc -T lint man/*.[1-9]
	ls src/*/*.c tests/*/*.c | xargs -P $$(nproc) -I {} $(CLANG_TIDY) --quiet {} -- $(COMPILE) -w

FUZZ_SECONDS ?= 600
FUZZERS ?= book design theme data length text-maze json text-mask

$(BUILD)/fuzzer: $(BUILD)/tests/fuzz/fuzzer.o $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) -fsanitize=fuzzer -o $@ $^ $(LIBS)

fuzz: $(PROGRAM)
	$(MAKE) $(BUILD)/fuzz/fuzzer BUILD=$(BUILD)/fuzz CC=$(CLANG) \
		CFLAGS='$(CHECKED) -fsanitize=fuzzer-no-link,address,undefined'
	$(TEST_ENV) tests/fuzz/run.sh $(BUILD)/fuzz $(FUZZ_SECONDS) $(FUZZERS)

bench: $(PROGRAM) $(BUILD)/tests/bench/panel
	$(TEST_ENV) PANEL=$(abspath $(BUILD))/tests/bench/panel tests/bench/run.sh $(PARTS)

samples: $(PROGRAM)
	$(TEST_ENV) samples/make.sh

MANUALS = $(foreach page,$(notdir $(wildcard man/*.[1-9])),share/man/man$(subst .,,$(suffix $(page)))/$(page))
COMPLETION = share/bash-completion/completions/mazepress
INSTALLED = bin/mazepress $(MANUALS) $(COMPLETION)

install: $(PROGRAM)
	for folder in $(sort $(dir $(INSTALLED))); do (umask 022; mkdir -p '$(DESTDIR)$(PREFIX)'/$$folder) || exit; done
	install -m 755 $(PROGRAM) '$(DESTDIR)$(PREFIX)/bin/mazepress'
	for page in $(MANUALS); do install -m 644 man/$${page##*/} '$(DESTDIR)$(PREFIX)'/$$page || exit; done
	$(PROGRAM) completion -o $(BUILD)/completion
	install -m 644 $(BUILD)/completion '$(DESTDIR)$(PREFIX)/$(COMPLETION)'

uninstall:
	for file in $(INSTALLED); do rm -f '$(DESTDIR)$(PREFIX)'/$$file; done

dist:
	@mkdir -p $(BUILD)
	tar --sort=name --owner=0 --group=0 --transform 's,^,mazepress-$(VERSION)/,' \
		-czf $(BUILD)/mazepress-$(VERSION).tar.gz \
		Makefile README.md CHANGELOG.md LICENSE src templates tests samples man .ci .clang-* .shellcheckrc

deb: $(PROGRAM)
	rm -rf $(BUILD)/deb
	$(MAKE) install DESTDIR=$(BUILD)/deb/root PREFIX=/usr
	.ci/deb $(BUILD)/deb $(VERSION) $(RUN_PACKAGES)

clean:
	rm -rf $(BUILD)

.PHONY: setup demo test sweep sanitize lint fuzz bench samples install uninstall dist deb clean $(TEST_RUNS)
-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d)
