# make            build build/logq
# make deps demo  install what is missing, build, and show a sample cluster's week
# make deps test  the same, and run the tests under ASan and UBSan
# make install    honours PREFIX and DESTDIR
# make deb, rpm   build a package in build/
# make ISAL=no    build with zlib in place of ISA-L

VERSION := 0.2.0
BUILD ?= build
CFLAGS ?= -O2 -g
PYTHON ?= /usr/bin/python3

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.PHONY: all deps demo test unit-test cli-test lint format clean

# With `deps` among the goals, the others run in a second make: this one looked for the libraries too early.
ifneq ($(filter deps,$(MAKECMDGOALS)),)

LATER := $(filter-out deps,$(MAKECMDGOALS))
.PHONY: later $(LATER)
deps:
	@tools/install-deps $(LATER)
later: deps
	@$(MAKE) --no-print-directory $(LATER)
$(LATER): later
	@:

else

ISAL ?= $(shell pkg-config --exists libisal && echo yes)
ifeq ($(ISAL),yes)
GZIP_FLAGS := -DHAVE_ISAL
GZIP_LIB := -lisal
else
GZIP_LIB := -lz
endif

# GCC clears a struct of a few hundred bytes with `rep stos`, which is slow to start.
TUNING := $(shell flag=-mmemset-strategy=libcall:-1:noalign; $(CC) $$flag -E - </dev/null >/dev/null 2>&1 && echo $$flag)

LANGUAGE := -std=c11 -fopenmp-simd -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -I. -DLOGQ_VERSION='"$(VERSION)"' $(GZIP_FLAGS)
COMPILE = $(CC) $(LANGUAGE) -Wall -Wextra -Wshadow $(WERROR) -pthread $(SANITIZE) $(TUNING) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) -pthread $(SANITIZE) $(CFLAGS) $(LDFLAGS)
LIBS := -llmdb -llz4 -lzstd $(GZIP_LIB) -lpcre2-8 -lyaml -ldl -lm

objects = $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard $(1))))
# The rules are checked, and compiled in, by a program that is made of these.
RULE_OBJECTS := $(call objects,core/*.c patterns/*.c diagnose/*.c index/*.c ingest/*.c ingest/*/*.c)
LIB_OBJECTS := $(RULE_OBJECTS) $(BUILD)/builtin.o $(call objects,query/*.c query/*/*.c)
UNIT_TESTS := $(patsubst %.o,%,$(call objects,tests/unit/test_*.c))
C_FILES := $(shell find core patterns diagnose index ingest query cli tools tests -name '*.[ch]' | sort)

all: $(BUILD)/logq

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

# So that it is compiled again when the choice changes.
$(BUILD)/ingest/gzip.o: $(BUILD)/gzip$(GZIP_LIB)
$(BUILD)/gzip$(GZIP_LIB):
	@mkdir -p $(@D) && rm -f $(BUILD)/gzip-l* && touch $@

$(BUILD)/embed-rules: $(BUILD)/tools/embed-rules.o $(RULE_OBJECTS)
	$(LINK) -o $@ $^ $(LIBS)

$(BUILD)/builtin.c: $(BUILD)/embed-rules rules.d $(wildcard rules.d/*.yaml rules.d/*/*.yaml)
	$(BUILD)/embed-rules rules.d > $@

$(BUILD)/builtin.o: $(BUILD)/builtin.c
	$(CC) $(LANGUAGE) -c -o $@ $<

$(BUILD)/liblogq.a: $(LIB_OBJECTS)
	@rm -f $@
	$(AR) qcs $@ $^

$(BUILD)/logq: $(call objects,cli/*.c) $(BUILD)/liblogq.a
	$(LINK) -o $@ $^ $(LIBS)

$(UNIT_TESTS): %: %.o $(call objects,tests/unit/support*.c) $(BUILD)/liblogq.a
	$(LINK) -o $@ $^ $(LIBS) -lcmocka -lz

DEMO = TZ=UTC $(BUILD)/logq --index $(BUILD)/demo-index
demo: $(BUILD)/logq
	@rm -rf $(BUILD)/demo-index
	$(DEMO) ingest samples/cluster
	@echo
	$(DEMO) --now latest
	@echo
	$(DEMO) --now latest --node gpu004 --since 7d

test:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/asan CFLAGS='-O1 -g' \
		SANITIZE='-fsanitize=address,undefined -fno-sanitize-recover=all' unit-test cli-test

unit-test: $(UNIT_TESTS)
	@for test in $(UNIT_TESTS); do $$test || exit 1; done

cli-test: $(BUILD)/logq
	LOGQ=$(abspath $<) $(PYTHON) -m pytest -q -p no:cacheprovider -n auto --maxprocesses 8 tests/cli

format:
	@clang-format -i $(C_FILES)

TIDY := $(patsubst %,tidy/%,$(filter %.c,$(C_FILES)))
lint: $(TIDY)
	clang-format --dry-run -Werror $(C_FILES)
tidy/%.c:
	@clang-tidy --quiet $*.c -- $(LANGUAGE) 2>&1 | { ! grep -v 'warnings\? generated'; }

clean:
	rm -rf $(BUILD)

-include $(wildcard tests/*/*.mk packaging/*.mk)
-include $(shell find $(BUILD) -name '*.d' -type f 2>/dev/null)

endif
