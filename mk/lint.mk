# Linters, on all code, and tsc on the source.
C_FILES := $(shell find core wasm filters tests bench examples -name node_modules -prune -o -name '*.[ch]' -print)
WASM_C := $(filter wasm/%.c,$(C_FILES))
NATIVE_C := $(filter-out $(WASM_C),$(filter %.c,$(C_FILES)))
# The linters read the benchmarks and the examples too, and so need their headers.
LINT_PACKAGES := gcc libc6-dev clang-format clang-tidy emscripten binaryen libxxhash-dev libutf8proc-dev \
  libbloom-dev libsqlite3-dev

# Runs clang-tidy on every C file, with its checks changed by $(1).
define tidy
printf '%s\n' $(NATIVE_C) | xargs -P$(CORES) -n4 sh -c \
  'clang-tidy --quiet $(1) "$$@" -- $(C_FLAGS) -Itests/c -fno-caret-diagnostics' sh
clang-tidy --quiet $(1) $(WASM_C) -- $(C_FLAGS) -fno-caret-diagnostics \
  --target=wasm32-unknown-emscripten -isystem build/include --sysroot=$$(em-config CACHE)/sysroot
endef

.PHONY: lint lint-c lint-js lint-packages analyze format
lint: lint-c lint-js

lint-packages:
	@scripts/need-packages $(LINT_PACKAGES)

# The tests are compiled by Clang, so GCC checks them here.
lint-c: lint-packages build/include/xxhash.h
	clang-format --dry-run --Werror $(C_FILES)
	$(CC) $(C_FLAGS) -Itests/c -Werror -fsyntax-only $(filter tests/%,$(NATIVE_C))
	$(call tidy,--checks=-clang-analyzer-*)
	@echo '✔ clang-format and clang-tidy'

# tsc reads the types of the built package, and of the recipes' packages.
lint-js: dist $(SOURCE_PACKAGES) $(LANGUAGE_PACKAGES) tests/recipes/node_modules/.package-lock.json
	$(BIN)/biome ci --error-on-warnings
	$(BIN)/tsc
	$(BIN)/tsc -p tests/recipes
	@echo '✔ Biome and tsc'

# Clang's static analyzer follows each path through each function, which takes some thirty times as
# long as clang-tidy's other checks together.
analyze: lint-packages build/include/xxhash.h
	@$(call tidy)
	@echo '✔ the static analyzer'

format: node_modules/.package-lock.json
	clang-format -i $(C_FILES)
	$(BIN)/biome check --write
