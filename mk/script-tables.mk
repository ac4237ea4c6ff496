# The tables of alphabets and keyboards in core/scripts, from Debian's data.
SCRIPT_DATA := unicode-data unicode-cldr-core xkb-data libxkbcommon-tools x11proto-dev

script-tables_BUILT := build/scripts/tables.h build/scripts/layouts.c
script-tables_FOLDER := core/scripts
script-tables_INPUTS := $(wildcard filters/languages/tables/*.ts) filters/languages/unicode.ts \
  filters/languages/xkb.ts js/fold.ts .clang-format mk/script-tables.mk

$(script-tables_BUILT): $(script-tables_INPUTS) node_modules/.package-lock.json
	scripts/need-packages clang-format $(SCRIPT_DATA)
	@mkdir -p $(@D)
	$(BIN)/tsx filters/languages/tables/$(basename $(@F)).ts > $@
	clang-format -i $@
