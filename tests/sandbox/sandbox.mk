# make sandbox-test  a bare `logq ingest` on a real Slurm cluster; needs root and the packages in docs/slurm.md

.PHONY: sandbox-test
sandbox-test: $(BUILD)/logq
	@test ! -d $(BUILD)/sandbox || tests/sandbox/slurm-sandbox down $(BUILD)/sandbox
	@rm -rf $(BUILD)/sandbox
	$(PYTHON) tests/sandbox/live_scenario.py $< $(BUILD)/sandbox
