BREACH_READER := core/breach/read.c core/breach/sha1.c

WASM_MODULES += breach breach_builder
breach_SOURCES = wasm/breach.c $(FORMAT) $(BREACH_READER)
breach_FLAGS := -Os -sMALLOC=none
breach_builder_SOURCES = wasm/breach_builder.c $(FORMAT) core/ribbon/solve.c \
  $(filter-out $(BREACH_READER),$(wildcard core/breach/*.c))
breach_builder_FLAGS := -O3 -mbulk-memory -sMALLOC=dlmalloc

TEST_PACKAGES += nginx-light

.PHONY: bench-hashes-tools
bench-tools: bench-hashes-tools
bench-hashes-tools: build/bench/generate_hashes
	scripts/need-packages time

build/bench/generate_hashes: bench/generate_hashes.c $(FORMAT) $(BREACH_READER) $(C_HEADERS)
	@mkdir -p $(@D)
	$(CC) $(C_FLAGS) $(CFLAGS) $(filter %.c,$^) -lm -o $@
