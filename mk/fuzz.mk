# Each tests/fuzz/NAME.c is a libFuzzer target. `make fuzz` runs each for FUZZ_SECONDS, and
# `make fuzz-NAME` one of them. An input that fails is left beside the program: once it is mended,
# move it to tests/fuzz/seeds/NAME, from where the short, seeded pass of `make test` starts too.
FUZZ_SECONDS ?= 600
FUZZERS := $(patsubst tests/fuzz/%.c,%,$(sort $(wildcard tests/fuzz/*.c)))
GOLDEN := tests/fixtures/golden

# The files that a target starts from, besides its own seeds; the size of its longest input; and
# the number of inputs in the short pass.
filter_FUZZ_SEEDS := $(filter-out %sha1.pwsf,$(wildcard $(GOLDEN)/*.pwsf))
filter_FUZZ_SIZE := 10000
filter_FUZZ_RUNS := 30000
list_FUZZ_SEEDS := $(wildcard $(GOLDEN)/*.txt)
list_FUZZ_SIZE := 600
list_FUZZ_RUNS := 3000
estimate_FUZZ_SEEDS := $(wildcard $(GOLDEN)/*.txt)
estimate_FUZZ_SIZE := 100
estimate_FUZZ_RUNS := 2000
breach_FUZZ_SEEDS := $(wildcard $(GOLDEN)/*sha1.pwsf)
breach_FUZZ_SIZE := 20000
breach_FUZZ_RUNS := 50000
network_FUZZ_SEEDS := $(GOLDEN)/v1-network.txt
network_FUZZ_SIZE := 5000
network_FUZZ_RUNS := 2000
checker_FUZZ_SIZE := 100
checker_FUZZ_RUNS := 1500
text_FUZZ_SEEDS := $(wildcard $(GOLDEN)/*bloom.txt)
text_FUZZ_SIZE := 64
text_FUZZ_RUNS := 50000

build/fuzz/%.o: %.c mk/core.mk mk/test.mk | sanitizer-packages
	$(call compile,clang,-Itests/c $(SANITIZE))

$(FUZZERS:%=build/fuzz/%): build/fuzz/%: build/fuzz/tests/fuzz/%.o $(CORE:%.c=build/fuzz/%.o)
	$(call link-sanitized,-fsanitize=fuzzer)

$(FUZZERS:%=build/tests/fuzz-%): build/tests/fuzz-%: build/sanitized/tests/fuzz/%.o $(SANITIZED_CORE)
	$(call link-sanitized,-fsanitize=fuzzer)

# Runs target $* with flags $(2). Its corpus grows in folder $(1).
define fuzz
@mkdir -p $(1)
@install -m 644 $($*_FUZZ_SEEDS) $(wildcard tests/fuzz/seeds/$*/*) $(1)
$< -max_len=$($*_FUZZ_SIZE) -timeout=10 -artifact_prefix=$<- $(2) $(1)
endef

.PHONY: fuzz $(FUZZERS:%=fuzz-%) $(FUZZERS:%=test-fuzz-%)
fuzz: $(FUZZERS:%=fuzz-%)
test-c: $(FUZZERS:%=test-fuzz-%)

# A list's layout is found in TypeScript, where a property test takes libFuzzer's place.
.PHONY: fuzz-layouts
fuzz: fuzz-layouts
fuzz-layouts: dist
	RUNS=$$((100 * $(FUZZ_SECONDS))) node --test --test-name-pattern=noise tests/lists/lines.test.js

$(FUZZERS:%=fuzz-%): fuzz-%: build/fuzz/%
	$(call fuzz,$<.corpus,-max_total_time=$(FUZZ_SECONDS) -use_value_profile=1 -print_final_stats=1)

# Learning from comparisons would bring addresses into the inputs, and no two passes would be alike.
$(FUZZERS:%=test-fuzz-%): test-fuzz-%: build/tests/fuzz-%
	@rm -rf $<.short
	$(call fuzz,$<.short,-seed=1 -runs=$($*_FUZZ_RUNS) -use_cmp=0 -reload=0) 2>$<.log \
	  || { tail -n 60 $<.log; exit 1; }
	@echo '✔ $<'
