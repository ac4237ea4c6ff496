WASM_MODULES += checker
checker_SOURCES = wasm/checker.c $(CHECKER)
checker_FLAGS := -Os -sMALLOC=none
