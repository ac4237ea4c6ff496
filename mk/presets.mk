# The presets: each is a pack of passwords, words and, but for the smallest, the network and a
# lexicon of top passwords.
presets_BUILT := $(patsubst %,build/presets/%.pwsf,small standard large)
presets_FOLDER := filters/presets
presets_INPUTS := $(call tool-inputs,wordlist select lexicon pack) $(network_INPUTS) mk/presets.mk
presets_PACKAGES := $(SOURCE_LISTS)

# Besides its passwords, a preset has so many bytes of words and of lexicon.
small_WORD_BYTES := 1780
standard_WORD_BYTES := 26500
large_WORD_BYTES := 420000
standard_LEXICON_BYTES := 8400
large_LEXICON_BYTES := 40000
# Words have more than the full weight, as a network does little for a phrase. Small's weight makes
# up for its having no network at all.
small_WORD_WEIGHT := 180
standard_WORD_WEIGHT := 21
large_WORD_WEIGHT := 21
standard_NETWORK := $(network_BUILT)
large_NETWORK := $(network_BUILT)
.SECONDARY: $(presets_BUILT:.pwsf=.words) $(presets_BUILT:.pwsf=.passwords) $(presets_BUILT:.pwsf=.lexicon)

build/presets/%.words: build/tools/wordlist build/presets/words.txt $$($$*_NETWORK) mk/presets.mk
	$< $($*_WORD_BYTES) $($*_WORD_WEIGHT) $(WORD_TOTAL) $($*_NETWORK) \
	  < build/presets/words.txt > $@

build/presets/%.passwords: build/tools/select build/presets/candidates.txt build/presets/promises.txt \
    build/presets/%.words
	$< $* $(wordlist 3,4,$^) $($*_NETWORK) < build/presets/candidates.txt > $@

build/presets/%.lexicon: build/tools/lexicon build/presets/top-passwords.txt \
    build/presets/%.passwords build/presets/%.words $$($$*_NETWORK)
	$< $($*_LEXICON_BYTES) $(wordlist 3,5,$^) < build/presets/top-passwords.txt > $@

$(presets_BUILT): build/presets/%.pwsf: build/tools/pack build/presets/%.passwords build/presets/%.words \
    $$($$*_NETWORK) $$(if $$($$*_LEXICON_BYTES),build/presets/$$*.lexicon)
	$^ > $@
