# WebAssembly modules, with no generated glue. Module NAME is built from NAME_SOURCES with
# NAME_FLAGS. The products are committed, so that installing the package needs no compiler.
EMCC_FLAGS := $(C_FLAGS) -isystem build/include -DNDEBUG -DXXH_FORCE_MEMORY_ACCESS=1 -flto \
  --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=131072 -sTOTAL_STACK=16384
WASM_PRODUCTS += $(WASM_MODULES:%=build/wasm/%.wasm)

# Emscripten must see this one header of the host's, and none of its others.
build/include/xxhash.h:
	scripts/need-packages emscripten libxxhash-dev
	@mkdir -p $(@D)
	ln -sf /usr/include/xxhash.h $@

build/wasm/%.wasm: $$($$*_SOURCES) $(C_HEADERS) $(MAKEFILE_LIST) | build/include/xxhash.h
	@mkdir -p $(@D)
	emcc $(EMCC_FLAGS) $($*_FLAGS) $(sort $($*_SOURCES)) -o $@

.PHONY: wasm test-wasm-fresh
wasm: $(WASM_PRODUCTS)
	install -m 644 $^ wasm/

test-wasm-fresh: $(WASM_PRODUCTS)
	@for built in $^; do \
	  cmp $$built wasm/$${built##*/} || { echo 'Stale: run `make wasm` and commit.'; exit 1; }; \
	done
