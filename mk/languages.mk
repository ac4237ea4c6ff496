# The language packs. Their word frequencies come from conda-forge, through micromamba.
LANGUAGES := $(basename $(notdir $(wildcard filters/languages/recipes/*.ts)))
LANGUAGE_PACKAGES := filters/languages/node_modules/.package-lock.json
WORDFREQ_SHA256 := cc334b495e85aa4d1c3e510ee2f0dd8d3cf74a2f59b331f281be077ff4596db8

# What all packs are made from, and what pack $(1) alone is.
PACK_INPUTS := $(wildcard filters/languages/*.ts filters/languages/sources/*.ts) js/fold.ts \
  filters/written.ts filters/languages/package-lock.json mk/languages.mk
recipe-of = filters/languages/recipes/$(1).ts filters/languages/written/$(1).txt

languages_BUILT := $(LANGUAGES:%=build/languages/%.pwsf)
languages_FOLDER := filters/languages
languages_INPUTS := $(call tool-inputs,wordlist pack) $(PACK_INPUTS) \
  $(foreach code,$(LANGUAGES),$(call recipe-of,$(code)))

build/languages/wordfreq: mk/languages.mk
	rm -rf $@ $@.env
	CONDA_PKGS_DIRS=$(abspath $@).download micromamba create --quiet --yes --prefix $(abspath $@).env \
	  --channel conda-forge --no-deps --download-only wordfreq=3.1.1=pyhd8ed1ab_0
	archive=$$(find $@.download -name 'wordfreq-*.conda') && \
	  echo "$(WORDFREQ_SHA256)  $$archive" | sha256sum --check --quiet && \
	  mv $${archive%.conda}/site-packages/wordfreq/data $@
	rm -r $@.download
	@touch $@

build/languages/%.pwsf: $(call recipe-of,%) $(PACK_INPUTS) build/tools/wordlist build/tools/pack \
    node_modules/.package-lock.json $(LANGUAGE_PACKAGES) | build/languages/wordfreq language-data
	$(BIN)/tsx filters/languages/build.ts $*

.PHONY: language-data
language-data:
	@scripts/need-packages $(ALPHABET_DATA) mecab-ipadic
