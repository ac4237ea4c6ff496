WASM_MODULES += builder
builder_SOURCES = wasm/builder.c wasm/growth.c $(BUILDER) $(wildcard core/lists/*.c)
builder_FLAGS := -O3 -mbulk-memory -sMALLOC=dlmalloc -sMAXIMUM_MEMORY=4GB -sTOTAL_STACK=65536
# The module imports `fold` from its host.
builder_FLAGS += -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0

# For script(1), which gives the progress bar a terminal.
TEST_PACKAGES += bsdutils
