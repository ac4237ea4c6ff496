BREACH_READER := core/breach/read.c core/breach/sha1.c

WASM_MODULES += breach breach_builder
breach_SOURCES = wasm/breach.c $(FORMAT) $(BREACH_READER)
breach_FLAGS := -Os -sMALLOC=none
breach_builder_SOURCES = wasm/breach_builder.c wasm/growth.c $(FORMAT) core/ribbon/solve.c \
  $(filter-out $(BREACH_READER),$(wildcard core/breach/*.c))
breach_builder_FLAGS := -O3 -mbulk-memory -sMALLOC=dlmalloc

TEST_PACKAGES += nginx-light

bench-tools: build/bench/generate_hashes

build/bench/generate_hashes: bench/generate_hashes.c $(FORMAT) $(BREACH_READER) $(C_HEADERS)
	@mkdir -p $(@D)
	$(CC) $(C_FLAGS) $(CFLAGS) $(filter %.c,$^) -lm -o $@
