# What is built, and then committed. Product NAME is the files NAME_BUILT, which are made from
# NAME_INPUTS, the headers that those include, and NAME_PACKAGES of the project's npm packages. They
# are committed in NAME_FOLDER.
#
# Building takes minutes, so `make NAME` also records hashes of the inputs, less their comments, and
# of the files. `make test` compares only those. `make test-rebuild` builds them all again, and compares the bytes.
PRODUCTS := alphabets network fit wasm presets languages

inputs = $(call with-headers,$($*_INPUTS))
committed = $(addprefix $($*_FOLDER)/,$(sort $(notdir $($*_BUILT))))
print-packages = node -p 'const { packages } = require("./package-lock.json"); \
  JSON.stringify(process.argv.slice(1).map((name) => packages[`node_modules/$${name}`]))' $($*_PACKAGES)
print-inputs = { scripts/without-comments $(inputs); $(print-packages); }
print-hashes = { $(print-inputs) | sha256sum | sed 's/-$$/inputs/'; sha256sum $(committed); }
record = mk/hashes/$*.sha256
STARTED := $(shell date +%s.%N)

.PHONY: products test-hashes test-rebuild
.PHONY: $(foreach verb,% inputs-% test-hashes-% test-rebuild-%,$(PRODUCTS:%=$(verb)))

# The tables come first and then the costs, as what follows each is compiled from it.
products:
	$(MAKE) --no-print-directory alphabets
	$(MAKE) --no-print-directory -j$(CORES) fit
	$(MAKE) --no-print-directory -j$(CORES) $(filter-out alphabets fit,$(PRODUCTS))

presets: network
$(PRODUCTS): %: $$($$*_BUILT)
	@! find $(inputs) -newermt @$(STARTED) | grep . || { echo 'Changed during the build: run it again.' >&2; exit 1; }
	install --compare --mode=644 $($*_BUILT) $($*_FOLDER)
	@$(print-hashes) > $(record)

$(PRODUCTS:%=inputs-%): inputs-%:
	@printf '%s\n' $(inputs) $(addprefix node_modules/,$($*_PACKAGES))

test-hashes: $(PRODUCTS:%=test-hashes-%)
$(PRODUCTS:%=test-hashes-%): test-hashes-%:
	@$(print-hashes) | diff $(record) - || { echo 'Stale: run `make $*` and commit.' >&2; exit 1; }

test-rebuild:
	rm -rf $(addprefix build/,alphabets fit wasm trainer tools presets languages)
	$(MAKE) --no-print-directory -j$(CORES) --keep-going $(PRODUCTS:%=test-rebuild-%)

$(PRODUCTS:%=test-rebuild-%): test-rebuild-%: $$($$*_BUILT)
	@for built in $^; do \
	  cmp $$built $($*_FOLDER)/$${built##*/} || { echo 'Stale: run `make $*` and commit.' >&2; exit 1; }; \
	done
	@echo '✔ $* rebuilt to the same bytes'
