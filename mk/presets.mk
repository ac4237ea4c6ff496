# The presets: each is a pack of passwords, words and, but for the smallest, the network.
presets_BUILT := $(patsubst %,build/presets/%.pwsf,small standard large)
presets_FOLDER := filters/presets
presets_INPUTS := $(call tool-inputs,wordlist select pack) $(network_INPUTS) mk/presets.mk

# Besides its passwords, a preset has so many bytes of words, and may have the network.
small_WORD_BYTES := 1800
standard_WORD_BYTES := 27600
large_WORD_BYTES := 400000
WORD_WEIGHT := 20
# What the words' frequencies are out of. The more words a preset knows, the dearer each must be for
# three random ones to pass.
small_WORD_TOTAL := 1000000000000
standard_WORD_TOTAL := 1000000000000
large_WORD_TOTAL := 1250000000000
small_PARTS := build/presets/small.words
standard_PARTS := build/presets/standard.words build/presets/network.pwsf
large_PARTS := build/presets/large.words build/presets/network.pwsf
.SECONDARY: $(presets_BUILT:.pwsf=.words) $(presets_BUILT:.pwsf=.passwords)

build/presets/%.words: build/tools/wordlist build/presets/words.txt mk/presets.mk
	$< $($*_WORD_BYTES) $(WORD_WEIGHT) $($*_WORD_TOTAL) < build/presets/words.txt > $@

build/presets/%.passwords: build/tools/select build/presets/candidates.txt $$($$*_PARTS)
	$< $* $($*_PARTS) < build/presets/candidates.txt > $@

$(presets_BUILT): build/presets/%.pwsf: build/tools/pack build/presets/%.passwords $$($$*_PARTS)
	$^ > $@
