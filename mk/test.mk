# After the hashes, `make test` is one graph of jobs: Node's tests run beside the C tests.
TEST_PACKAGES := $(LINT_PACKAGES) clang libclang-rt-14-dev g++ binutils pkg-config git bsdutils \
  nginx-light python3-django pocketsphinx-en-us wamerican chromium firefox-esr webkit2gtk-driver xauth xvfb

.PHONY: test test-slow test-packages sanitizer-packages test-c test-js test-runtimes
test: test-packages
	@$(MAKE) --silent -j$(CORES) --output-sync --keep-going test-hashes
	@$(MAKE) --silent -j$(CORES) lint test-js test-c

test-packages:
	@scripts/need-packages $(TEST_PACKAGES)

# What takes too long to run at every edit. CI runs it after `make test`.
test-slow: test-packages analyze test-rebuild dist $(NATIVE) tests/recipes/node_modules/.package-lock.json
	node --test --test-concurrency=$(CORES) --test-reporter=spec $(sort $(wildcard tests/slow/*.test.js))

# The C tests, the short fuzz and the programs that Node's tests run all link these objects. They
# count the branches taken, for libFuzzer, but only a long fuzz has a use for slow traced comparisons.
SANITIZE := -O1 -g -Werror -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all
SANITIZED_CORE := $(CORE:%.c=build/sanitized/%.o)

sanitizer-packages:
	@scripts/need-packages clang libclang-rt-14-dev libxxhash-dev libutf8proc-dev

build/sanitized/%.o: %.c mk/core.mk mk/test.mk | sanitizer-packages
	$(call compile,clang,-Itests/c $(SANITIZE) -fno-sanitize-coverage=trace-cmp)

define link-sanitized
@mkdir -p $(@D)
clang $(SANITIZE) $(1) $^ $(CORE_LIBS) -o $@
endef

C_TESTS := $(patsubst tests/c/%.c,build/tests/%,$(wildcard tests/c/*_test.c))
$(C_TESTS): build/tests/%: build/sanitized/tests/c/%.o $(SANITIZED_CORE)
	$(link-sanitized)

# ThreadSanitizer cannot share a program with AddressSanitizer, so it has a core of its own.
SANITIZE_THREADS := -O1 -g -Werror -fsanitize=thread -pthread
THREAD_TESTS := $(patsubst tests/c/%.c,build/threads/%,$(wildcard tests/c/*_threads.c))

build/threads/%.o: %.c mk/core.mk mk/test.mk | native-packages
	$(call compile,$(CC),$(SANITIZE_THREADS))

$(THREAD_TESTS): build/threads/%: build/threads/tests/c/%.o $(CORE:%.c=build/threads/%.o)
	$(CC) $(SANITIZE_THREADS) $^ $(CORE_LIBS) -o $@

C_RUNS := $(addsuffix .run,$(C_TESTS) $(THREAD_TESTS))
.PHONY: $(C_RUNS)
test-c: $(C_RUNS)
$(C_RUNS): %.run: %
	$<
	@echo '✔ $<'

# Programs that Node's tests compare with the WebAssembly modules.
NATIVE_TOOLS := $(patsubst tests/native/%.c,build/tests/native-%,$(wildcard tests/native/*.c))
$(NATIVE_TOOLS): build/tests/native-%: build/sanitized/tests/native/%.o $(SANITIZED_CORE)
	$(link-sanitized)

# The network alone, built as the checker and its twin are, for tests/estimate/network.test.js.
NETWORK_MODULE := emcc $(EMCC_FLAGS) $(checker_FLAGS) core/filter/network/network.c \
  -sEXPORTED_FUNCTIONS=_pws_network_open,_pws_network_cost

build/tests/%.simd.wasm: $$(call with-headers,core/filter/network/$$*.c) $(WASM_RULES) | build/include/xxhash.h
	@mkdir -p $(@D)
	$(NETWORK_MODULE) -o $@

build/tests/%.plain.js: $$(call with-headers,core/filter/network/$$*.c) $(WASM_RULES) | build/include/xxhash.h
	@mkdir -p $(@D)
	$(NETWORK_MODULE) $(PLAIN_FLAGS) -o $(@:.js=.wasm)
	{ echo 'export default'; wasm2js -O2 --emscripten $(@:.js=.wasm); } > $@

# A browser's tests spend part of their time waiting for it, so one more file runs than there are cores.
FILES ?= $(filter-out tests/slow/% tests/runtimes/%,$(sort $(wildcard tests/*/*.test.js)))
test-js: dist $(SOURCE_PACKAGES) $(LANGUAGE_PACKAGES) tests/recipes/node_modules/.package-lock.json \
    tests/zxcvbn/dependent/node_modules/.package-lock.json $(NATIVE) $(NATIVE_TOOLS) \
    build/tests/network.simd.wasm build/tests/network.plain.js
	node --test --test-concurrency=$$(($(CORES) + 1)) --test-reporter=spec $(FILES)

# Unlike the others, these packages need their install scripts.
tests/runtimes/node_modules/.package-lock.json: tests/runtimes/package-lock.json
	cd tests/runtimes && npm ci
	@touch $@

# Slow, and about a gigabyte of tools: the packed tarball in each bundler and runtime.
test-runtimes: dist tests/runtimes/node_modules/.package-lock.json
	scripts/need-packages chromium
	node --test --test-concurrency=1 --test-reporter=spec $(sort $(wildcard tests/runtimes/*.test.js))
