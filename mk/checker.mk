WASM_MODULES += checker
checker_SOURCES = wasm/checker.c $(CHECKER)
checker_FLAGS := -O3 -fno-unroll-loops -sMALLOC=none
