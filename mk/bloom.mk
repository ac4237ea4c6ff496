BLOOM := $(FORMAT) $(sort $(wildcard core/bloom/*.c))

WASM_MODULES += bloom
bloom_SOURCES = wasm/bloom.c $(filter-out core/bloom/bloom.c,$(BLOOM))
bloom_FLAGS := -O3 -sMALLOC=none


# ThreadSanitizer cannot share a program with AddressSanitizer.
build/tests/bloom_threads: tests/c/bloom_threads.c tests/c/test.h $(BLOOM) $(C_HEADERS)
	@mkdir -p $(@D)
	$(CC) $(C_FLAGS) -O1 -g -Werror -fsanitize=thread -pthread $< $(BLOOM) -lm -o $@

.PHONY: test-threads
test-c: test-threads
test-threads: build/tests/bloom_threads
	$<

# The linter reads the benchmark, and so its peer's header.
TEST_PACKAGES += libbloom-dev

bench-tools: build/bench/bloom
build/bench/bloom: bench/bloom/native.c $$(NATIVE)
	scripts/need-packages libbloom-dev
	@mkdir -p $(@D)
	$(CC) $(C_FLAGS) $(CFLAGS) $< -Lbuild/native -l:$(SONAME) -Wl,-rpath,'$$ORIGIN/../native' -lbloom -o $@
