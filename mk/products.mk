# What is built, and then committed. Product NAME is the files NAME_BUILT, which are made from
# NAME_INPUTS and the headers that those include, and are committed in NAME_FOLDER.
#
# Building takes minutes, so `make NAME` also records hashes of the inputs and of the files, and
# `make test` compares only those. `make test-rebuild` shows that the record tells the truth.
PRODUCTS := script-tables wasm network presets languages

inputs = $(call with-headers,$($*_INPUTS))
committed = $(addprefix $($*_FOLDER)/,$(sort $(notdir $($*_BUILT))))
print-hashes = { sha256sum $(inputs) | sha256sum | sed 's/-$$/inputs/'; sha256sum $(committed); }
record = mk/hashes/$*.sha256

.PHONY: products product-packages test-hashes test-rebuild
.PHONY: $(foreach verb,% inputs-% test-hashes-% test-rebuild-%,$(PRODUCTS:%=$(verb)))

# The tables come first, as the others are compiled from them.
products: product-packages
	$(MAKE) --no-print-directory script-tables
	$(MAKE) --no-print-directory -j$(CORES) $(filter-out script-tables,$(PRODUCTS))

presets: network
$(PRODUCTS): %: $$($$*_BUILT)
	install --compare --mode=644 $($*_BUILT) $($*_FOLDER)
	@$(print-hashes) > $(record)

$(PRODUCTS:%=inputs-%): inputs-%:
	@printf '%s\n' $(inputs)

test-hashes: $(PRODUCTS:%=test-hashes-%)
$(PRODUCTS:%=test-hashes-%): test-hashes-%:
	@$(print-hashes) | diff $(record) - || { echo 'Stale: run `make $*` and commit.' >&2; exit 1; }

test-rebuild: product-packages
	$(MAKE) --no-print-directory -j$(CORES) --keep-going $(PRODUCTS:%=test-rebuild-%)

$(PRODUCTS:%=test-rebuild-%): test-rebuild-%: $$($$*_BUILT)
	@for built in $^; do \
	  cmp $$built $($*_FOLDER)/$${built##*/} || { echo 'Stale: run `make $*` and commit.' >&2; exit 1; }; \
	done
	@echo '✔ $* rebuilt to the same bytes'

# All at once, as jobs in parallel cannot share apt.
product-packages:
	@scripts/need-packages gcc libc6-dev libxxhash-dev libutf8proc-dev clang-format emscripten binaryen \
	  pocketsphinx-en-us $(LANGUAGE_DATA)
