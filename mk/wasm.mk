# WebAssembly modules, with no generated glue. Module NAME is built from NAME_SOURCES with
# NAME_FLAGS. They are committed, so that installing the package needs no compiler.
MODULES := checker bloom breach builder breach_builder
# Those that a page can load have a plain engine in JavaScript, for where WebAssembly does not run.
PLAIN_MODULES := checker bloom breach

checker_SOURCES := wasm/checker.c $(CHECKER)
# A page loads this module, so it is compiled for size. The files that a check spends its time in are
# compiled apart, with inlining, which Emscripten would otherwise turn off.
checker_FLAGS := -Oz -mbulk-memory -msimd128 -sMALLOC=none
checker_HOT := core/filter/format/hash.c core/filter/ribbon/ribbon.c core/filter/network/network.c \
  core/estimate/search/search.c $(patsubst %,core/estimate/text/%.c,code text readings) \
  $(patsubst %,core/estimate/match/%.c,match characters date_reader dates entries mirrors repeats typos walks)
# Rebuilding the loops from a flat graph finds a smaller form of them.
checker_PASSES := --enable-simd --enable-bulk-memory --low-memory-unused --zero-filled-memory \
  --flatten --rereloop -Oz -Oz --converge

bloom_SOURCES := wasm/bloom.c $(FORMAT) $(filter-out core/filter/bloom/bloom.c,$(wildcard core/filter/bloom/*.c))
bloom_FLAGS := -O3 -sMALLOC=none

BREACH_READER := core/filter/breach/read.c core/filter/breach/sha1.c
breach_SOURCES := wasm/breach.c $(FORMAT) $(BREACH_READER)
breach_FLAGS := -Os -sMALLOC=none

builder_SOURCES := wasm/builder.c wasm/growth.c $(BUILDER) $(wildcard core/lists/*.c)
builder_FLAGS := -O3 -mbulk-memory -sMALLOC=dlmalloc -sMAXIMUM_MEMORY=4GB -sTOTAL_STACK=65536
# The module imports `fold` from its host.
builder_FLAGS += -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0

breach_builder_SOURCES := wasm/breach_builder.c wasm/growth.c $(FORMAT) core/filter/ribbon/solve.c \
  $(filter-out $(BREACH_READER),$(wildcard core/filter/breach/*.c))
breach_builder_FLAGS := -O3 -mbulk-memory -sMALLOC=dlmalloc

EMCC_COMPILE := $(C_FLAGS) -isystem build/include -DNDEBUG -DXXH_FORCE_MEMORY_ACCESS=1 -flto
EMCC_FLAGS := $(EMCC_COMPILE) \
  --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=131072 -sTOTAL_STACK=16384
# A plain engine comes from an -Oz build: what -O3 inlines makes functions too long for a JavaScript
# compiler. wasm2js translates neither bulk memory nor SIMD.
PLAIN_FLAGS := -Oz -mno-bulk-memory -mno-simd128
WASM_RULES := mk/core.mk mk/wasm.mk

wasm_BUILT := $(MODULES:%=build/wasm/%.wasm) $(PLAIN_MODULES:%=build/wasm/%.plain.js)
wasm_FOLDER := wasm
wasm_INPUTS := $(foreach module,$(MODULES),$($(module)_SOURCES)) $(WASM_RULES)
wasm_PACKAGES := esbuild

# Emscripten must see this one header of the host's, and none of its others.
build/include/xxhash.h:
	scripts/need-packages gcc libc6-dev emscripten binaryen libxxhash-dev
	@mkdir -p $(@D)
	ln -sf /usr/include/xxhash.h $@

build/wasm/%.o: $$(call with-headers,$$*.c) $(WASM_RULES) | build/include/xxhash.h
	@mkdir -p $(@D)
	emcc $(EMCC_COMPILE) $(filter -m%,$(checker_FLAGS)) -Os -finline-functions -c $*.c -o $@

build/wasm/checker.wasm: $(checker_HOT:%.c=build/wasm/%.o)
build/wasm/%.wasm: $$(call with-headers,$$($$*_SOURCES)) $(WASM_RULES) | build/include/xxhash.h
	@mkdir -p $(@D)
	emcc $(EMCC_FLAGS) $($*_FLAGS) $(sort $(filter-out $($*_HOT),$($*_SOURCES)) $(filter %.o,$^)) -o $@
	$(if $($*_PASSES),wasm-opt $($*_PASSES) $@ -o $@)

build/wasm/%.plain.js: $$(call with-headers,$$($$*_SOURCES)) $(WASM_RULES) \
    node_modules/.package-lock.json | build/include/xxhash.h
	@mkdir -p $(@D)
	emcc $(EMCC_FLAGS) $($*_FLAGS) $(PLAIN_FLAGS) $(sort $($*_SOURCES)) -o $(@D)/$*.oz.wasm
	wasm2js -O2 --emscripten $(@D)/$*.oz.wasm -o $(@D)/$*.oz.js
	{ echo 'export default'; cat $(@D)/$*.oz.js; } | $(BIN)/esbuild --minify --format=esm > $@
