WASM_MODULES += builder
builder_SOURCES = wasm/builder.c $(BUILDER) $(wildcard core/lists/*.c)
builder_FLAGS := -O3 -mbulk-memory -sMALLOC=dlmalloc -sMAXIMUM_MEMORY=4GB -sTOTAL_STACK=65536
builder_FLAGS += -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0 # it imports `fold` from the host
