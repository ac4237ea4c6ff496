# The tables of alphabets and keyboards in core/estimate/alphabets, from Debian's data.
ALPHABET_DATA := unicode-data unicode-cldr-core xkb-data libxkbcommon-tools x11proto-dev

alphabets_BUILT := build/alphabets/tables.h build/alphabets/layouts.c
alphabets_FOLDER := core/estimate/alphabets
alphabets_INPUTS := $(wildcard filters/alphabets/*.ts) filters/languages/sources/unicode.ts \
  filters/languages/sources/xkb.ts js/fold.ts .clang-format mk/alphabets.mk

$(alphabets_BUILT): $(alphabets_INPUTS) node_modules/.package-lock.json
	scripts/need-packages clang-format $(ALPHABET_DATA)
	@mkdir -p $(@D)
	$(BIN)/tsx filters/alphabets/$(basename $(@F)).ts > $@
	clang-format -i $@
