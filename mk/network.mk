# The neural network. The same sources train it to the same bytes.
TRAINER := $(sort $(wildcard filters/train/network/*.c)) core/filter/network/network.c $(FORMAT)
TRAINER_RULES := mk/core.mk mk/network.mk

network_BUILT := build/presets/network.pwsf
network_FOLDER := filters/presets
network_INPUTS := $(TRAINER) $(TRAINER_RULES) $(SOURCE_INPUTS)
network_PACKAGES := $(SOURCE_LISTS)

# Wider vectors change only the time. A multiplication fused with an addition would change the bytes.
TRAINER_FLAGS ?= -O3 -march=native
build/trainer/%.o: %.c $(TRAINER_RULES) | native-packages
	$(call compile,$(CC),$(TRAINER_FLAGS) -ffp-contract=off -fno-math-errno -fno-trapping-math)

build/trainer/train: $(TRAINER:%.c=build/trainer/%.o)
	$(CC) $^ -o $@

# Hidden units, and millions of characters to learn from.
$(network_BUILT): build/trainer/train build/presets/candidates.txt build/presets/samples.txt
	$< 96 60 build/presets/samples.txt < build/presets/candidates.txt > $@
