# The estimator's fitted costs. The same sources fit them to the same bytes.
FITTER := $(sort $(wildcard filters/train/costs/*.c))
FITTING_CORE := $(filter-out core/estimate/costs/costs.c,$(TOOL_CORE)) filters/train/costs/costs.c
FITTING_RULES := mk/core.mk mk/fit.mk
DRAFT_TOOLS := build/fit/wordlist build/fit/select build/fit/lexicon

fit_BUILT := build/fit/fitted.h
fit_FOLDER := core/estimate/costs
fit_INPUTS := $(FITTER) $(FITTING_CORE) $(DRAFT_TOOLS:build/fit/%=filters/train/%.c) \
  $(FITTING_RULES) $(network_INPUTS)
fit_PACKAGES := $(SOURCE_LISTS)

build/fit/%.o: %.c $(FITTING_RULES) | native-packages
	$(call compile,$(CC),-O2 -DPWS_FITTING)

build/fit/fit: $(sort $(FITTER:%.c=build/fit/%.o) $(FITTING_CORE:%.c=build/fit/%.o))
	$(CC) $^ -lm -o $@

# Drafts of the standard preset's lists, chosen before any cost is known.
$(DRAFT_TOOLS): build/fit/%: build/fit/filters/train/%.o $(FITTING_CORE:%.c=build/fit/%.o)
	$(CC) $^ -lm -o $@

build/fit/words: build/fit/wordlist build/presets/words.txt
	$< 36000 $(WORD_WEIGHT) $(WORD_TOTAL) < build/presets/words.txt > $@

build/fit/passwords: build/fit/select build/presets/candidates.txt build/presets/promises.txt \
    build/fit/words
	$< draft $(wordlist 3,4,$^) < build/presets/candidates.txt > $@

build/fit/top-passwords: build/fit/lexicon build/presets/top-passwords.txt build/fit/passwords build/fit/words
	$< 9000 $(wordlist 3,4,$^) < build/presets/top-passwords.txt > $@

$(fit_BUILT): build/fit/fit $(addprefix build/fit/,passwords words top-passwords) $(network_BUILT) \
    build/presets/samples.txt
	$(filter-out %.txt,$^) < build/presets/samples.txt > $@
