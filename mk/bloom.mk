BLOOM := $(FORMAT) $(sort $(wildcard core/bloom/*.c))

WASM_MODULES += bloom
bloom_SOURCES = wasm/bloom.c $(filter-out core/bloom/bloom.c,$(BLOOM))
bloom_FLAGS := -O3 -sMALLOC=none

# wasm/bloom.c includes xxhash.h.
lint: C_FLAGS += -isystem build/include
