# The programs that make presets and language packs. Each is a filters/train/NAME.c.
# The trainer and the fitter, in folders beside them, have other flags: see network.mk and fit.mk.
TOOL_CORE := $(sort $(ESTIMATOR) $(BUILDER))
TOOL_RULES := mk/core.mk mk/tools.mk
TOOLS := $(patsubst filters/train/%.c,build/tools/%,$(wildcard filters/train/*.c))

# What the tools that are named in $(1) are made from.
tool-inputs = $(1:%=filters/train/%.c) $(TOOL_CORE) $(TOOL_RULES)

build/tools/%.o: %.c $(TOOL_RULES) | native-packages
	$(call compile,$(CC),-O2)

$(TOOLS): build/tools/%: build/tools/filters/train/%.o $(TOOL_CORE:%.c=build/tools/%.o)
	$(CC) $^ -lm -o $@
