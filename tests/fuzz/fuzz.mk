# make fuzz         runs each fuzz_TARGET.c for FUZZ_SECONDS under libFuzzer, ASan and UBSan
# make fuzz-TARGET  runs one
# An input that fails is left in build/fuzz/found. With its fix, add it to findings/TARGET, which unit-test replays.
FUZZ_SECONDS ?= 300
FUZZ_TARGETS := $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
FUZZ_BUILD := $(BUILD)/fuzz
FUZZ_LINKED := $(call objects,tests/fuzz/support.c cli/config.c) $(BUILD)/liblogq.a
FUZZERS := $(FUZZ_TARGETS:%=$(BUILD)/tests/fuzz/fuzz_%)
REPLAYERS := $(FUZZ_TARGETS:%=$(BUILD)/tests/fuzz/replay_%)
FUZZ_BYTES = $(if $(filter values,$*),160,4096)

.PHONY: fuzz fuzzers $(FUZZ_TARGETS:%=fuzz-%) replay-findings

$(FUZZERS): %: %.o $(FUZZ_LINKED)
	$(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBS)

$(REPLAYERS): $(BUILD)/tests/fuzz/replay_%: $(BUILD)/tests/fuzz/fuzz_%.o $(BUILD)/tests/fuzz/replay.o $(FUZZ_LINKED)
	$(LINK) -o $@ $^ $(LIBS)

fuzzers:
	@$(MAKE) --no-print-directory CC=clang BUILD=$(FUZZ_BUILD) CFLAGS='-O1 -g -Wno-pass-failed' \
		SANITIZE='-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all' \
		$(FUZZ_BUILD)/logq $(FUZZ_TARGETS:%=$(FUZZ_BUILD)/tests/fuzz/fuzz_%)

$(FUZZ_BUILD)/seeds: tests/fuzz/make-seeds | fuzzers
	rm -rf $@ $@.new
	$< $(FUZZ_BUILD)/logq $@.new
	mv $@.new $@

fuzz: $(FUZZ_TARGETS:%=fuzz-%)
$(FUZZ_TARGETS:%=fuzz-%): fuzz-%: fuzzers $(FUZZ_BUILD)/seeds
	@mkdir -p $(FUZZ_BUILD)/corpus/$* $(FUZZ_BUILD)/found
	$(FUZZ_BUILD)/tests/fuzz/fuzz_$* -max_total_time=$(FUZZ_SECONDS) -max_len=$(FUZZ_BYTES) -timeout=3 \
		-malloc_limit_mb=256 -verbosity=0 -print_final_stats=1 -artifact_prefix=$(FUZZ_BUILD)/found/$*- \
		$(FUZZ_BUILD)/corpus/$* $(FUZZ_BUILD)/seeds/$* $(wildcard tests/fuzz/findings/$*)

unit-test: replay-findings
replay-findings: $(REPLAYERS)
	$(foreach target,$(FUZZ_TARGETS),$(BUILD)/tests/fuzz/replay_$(target) $(wildcard tests/fuzz/findings/$(target)/*) &&) :
