.PHONY: long-test thread-test

# 200 kills, 200 damaged indexes, and the limits at their full size, on the ordinary build.
long-test: $(BUILD)/logq
	LOGQ=$(abspath $<) LOGQ_KILLS=200 LOGQ_LONG=1 $(PYTHON) -m pytest -q -p no:cacheprovider \
		tests/cli/test_durability.py tests/cli/test_limits.py tests/cli/test_history.py::test_the_migration_survives_a_kill

# The threaded pipeline under ThreadSanitizer, which needs a fixed address space on kernels that randomise it widely.
thread-test:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/tsan CFLAGS='-O1 -g' SANITIZE=-fsanitize=thread $(BUILD)/tsan/logq
	LOGQ=$(abspath $(BUILD)/tsan/logq) setarch -R $(PYTHON) -m pytest -q -p no:cacheprovider -n auto --maxprocesses 8 \
		tests/cli/test_ingest.py tests/cli/test_reading.py tests/cli/test_verdicts.py tests/cli/test_blame.py::test_a_simulated_cluster
